// The game, its packs and house rules, and how long each choice would make it.

import { Choices, Field } from "../parts/Choices.tsx";
import type { Choice, GameChoice, GameName, Lengths, Menu } from "../wire.ts";
import "./variants.css";

export interface VariantsProps {
  menu: Menu;
  /** Without it, only what is chosen is shown. */
  onChange?: (packs: string[], rules: string[]) => void;
}

export const toggled = (names: string[], name: string) =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name];

export const picked = (choices: Choice[], names: string[]) =>
  choices.filter(({ name }) => names.includes(name));

export const isFromWorkshop = ({ name }: Choice) => name.startsWith("workshop:");

export const gameNamed = (games: GameChoice[], name: GameName) => games.find((game) => game.name === name)!;

/** The game that these packs are for. It follows a tap before the server has answered. */
export const gameOf = ({ games, packs, chosen_packs, plays }: Menu) =>
  gameNamed(games, picked(packs, chosen_packs)[0]?.games[0] ?? plays);

export const forGame = (choices: Choice[], { name }: GameChoice) =>
  choices.filter(({ games }) => games.includes(name));

/** The packs that a game starts from come first, as the rest add to them. */
export const packsFor = (menu: Menu, game: GameChoice) =>
  forGame(menu.packs, game).toSorted((a, b) => +game.packs.includes(b.name) - +game.packs.includes(a.name));

/** A Quest turn holds several fights, so a bare count would make it look the shorter game. */
const gameLength = (game: GameName, turns?: number) =>
  turns ? `About ${turns} ${game === "quest" ? "long " : ""}turns` : "Not simulated";

/** Turning to another game keeps the house rules that it shares. */
export function GamePicker({ menu, onChange }: VariantsProps) {
  const game = gameOf(menu);
  const seats = `${game.fewest} to ${game.most} players`;
  function turnTo(name: GameName) {
    const next = gameNamed(menu.games, name);
    const rules = picked(forGame(menu.rules, next), menu.chosen_rules);
    if (next !== game) onChange!(next.packs, rules.map((rule) => rule.name));
  }
  return onChange
    ? (
      <Choices
        legend="Game"
        note={seats}
        value={game.name}
        onChange={turnTo}
        choices={menu.games.map(({ name, title, text }) => ({
          value: name,
          label: (
            <span class="game-tile" title={text}>
              {title} <small>{gameLength(name, menu.lengths.with_game[name])}</small>
            </span>
          ),
        }))}
      />
    )
    : (
      <Field legend="Game" note={seats}>
        <p class="picked">
          <span>{game.title}</span>
          <small>{game.text}</small>
        </p>
      </Field>
    );
}

export const usualLength = ({ turns }: Lengths) => turns ? `About ${turns} turns` : "Length not simulated";

export function Length({ lengths }: { lengths: Lengths }) {
  return (
    <p class="length" aria-live="polite">
      <b class="num">{usualLength(lengths)}</b>{" "}
      <small>
        {lengths.turns
          ? `in all, as ${lengths.seats} bots play it`
          : "There are no figures for a host’s own pack."}
      </small>
    </p>
  );
}

interface PicksProps {
  legend: string;
  choices: Choice[];
  chosen: string[];
  /** What a tap on this choice would do to the length. */
  outlook: (choice: Choice) => string;
  barred?: (choice: Choice) => boolean;
  onChange?: (chosen: string[]) => void;
}

function Picks({ legend, choices, chosen, outlook, barred, onChange }: PicksProps) {
  return (
    <Field legend={legend} note={!chosen.length && "None"}>
      <div class="picks">
        {(onChange ? choices : picked(choices, chosen)).map((choice) => {
          const { name, title, text, about } = choice;
          const words = [
            <span key="title">{title}</span>,
            <small key="text">{about ? `${text}. ${about}` : text}</small>,
          ];
          return onChange
            ? (
              <button
                key={name}
                type="button"
                class="pick"
                aria-pressed={chosen.includes(name)}
                disabled={barred?.(choice)}
                onClick={() => onChange(toggled(chosen, name))}
              >
                {words}
                <small class="outlook">{outlook(choice)}</small>
              </button>
            )
            : <p key={name} class="picked">{words}</p>;
        })}
      </div>
    </Field>
  );
}

export function Variants({ menu, onChange }: VariantsProps) {
  const { chosen_packs, chosen_rules, lengths } = menu;
  const packs = packsFor(menu, gameOf(menu));
  const rules = forGame(menu.rules, gameOf(menu));
  const sealed = picked(packs, chosen_packs).some((pack) => pack.seals);
  const idle = (rule: Choice) => rule.seals && !sealed;
  function outlook(name: string, chosen: string[], figures: Record<string, number>): string {
    const on = chosen.includes(name);
    if (Object.hasOwn(figures, name)) return `If ${on ? "off" : "on"}, about ${figures[name]} turns`;
    return lengths.turns && !on ? "Not simulated" : "";
  }
  return (
    <>
      <Length lengths={lengths} />
      <Picks
        legend="Packs"
        choices={packs}
        chosen={chosen_packs}
        outlook={({ name }) => outlook(name, chosen_packs, lengths.with_pack_toggled)}
        onChange={onChange && ((packs) => onChange(packs, chosen_rules))}
      />
      <Picks
        legend="House rules"
        choices={rules}
        chosen={chosen_rules}
        outlook={(rule) =>
          idle(rule) ? "Needs Seals" : outlook(rule.name, chosen_rules, lengths.with_rule_toggled)}
        barred={idle}
        onChange={onChange && ((rules) => onChange(chosen_packs, rules))}
      />
    </>
  );
}
