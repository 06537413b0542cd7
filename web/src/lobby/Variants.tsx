// The packs and house rules of a game, and how long each choice would make it.

import { Field } from "../parts/Choices.tsx";
import type { Choice, Lengths, Menu } from "../wire.ts";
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
  const { packs, rules, chosen_packs, chosen_rules, lengths } = menu;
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
