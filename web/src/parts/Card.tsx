import type { ComponentChildren } from "preact";
import { Keywords } from "../rules/Keywords.tsx";
import { cardInfo, litCards, view } from "../state/game.ts";
import type { CardInfo } from "../wire.ts";
import { cornerFigure, isAnItem, kindOf, tint, traits } from "../words/cardFace.ts";
import { count, figure, signed } from "../words/phrases.ts";
import "./card.css";
import { classes } from "./classes.ts";
import { enlarges } from "./enlarges.ts";
import { Glyph } from "./Glyph.tsx";
import { bonusWithEnhancers, enhancersOn, epicState, goldIn } from "./outfit.ts";

type Say = (text: string) => ComponentChildren;

/** What a game does to a card's face. */
interface Situation {
  fought?: boolean;
  /** The Level that it has as the Boss. */
  bossLevel?: number;
  enhancers?: CardInfo[];
  /** Its bonus with those enhancers. */
  enhanced?: number;
  gold?: number;
  /** Without it, the Epic power is left out. */
  epic?: ReturnType<typeof epicState>;
}

function situationOf(card: number): Situation {
  const { fight, board, rules } = view.value;
  const enhancers = enhancersOn(card).map(cardInfo);
  return {
    fought: fight?.monsters.some((monster) => monster.face === card),
    bossLevel: fight?.odds?.boss === card ? board!.boss_level : undefined,
    enhancers,
    enhanced: enhancers.length && bonusWithEnhancers(card),
    gold: goldIn(card),
    epic: rules.includes("epic") ? epicState(card) : undefined,
  };
}

function Worth({ info, monster, price }: { info: CardInfo; monster: boolean; price: number }) {
  const { levels, treasures } = info;
  if (monster) {
    return (
      <span role="img" aria-label={`Worth ${count(levels, "Level")} and ${count(treasures, "Treasure")}`}>
        {levels > 1 && (
          <>
            <Glyph name="upgrade" />
            {levels}
          </>
        )}
        <Glyph name="chest" />
        {treasures}
      </span>
    );
  }
  if (!isAnItem(info) && !info.gold) return null;
  const gold = `${isAnItem(info) ? "" : "+"}${figure(price)}`;
  return (
    <span role="img" aria-label={`${gold} gold`}>
      <Glyph name="two-coins" />
      {gold}
    </span>
  );
}

/** A named ability starts a line, with its name in bold. */
function Rules({ text, info, say }: { text: string; info: CardInfo; say: Say }) {
  const sentences = text.split(/(?<=\.)\s+(?=[A-Z][\w-]*(?: [A-Z][\w-]*)?: )/);
  return sentences.filter(Boolean).map((text) => {
    const name = info.abilities.find((ability) => ability.name && text.startsWith(`${ability.name}:`))?.name;
    return <span key={text}>{name && <b>{name}</b>}{say(text.slice(name?.length))}</span>;
  });
}

function EpicPower({ info, state, say, whole }: { info: CardInfo; state: string; say: Say; whole?: boolean }) {
  return (
    <span class={classes("epic-power", state !== "dormant" && "active")}>
      <b>
        {whole && <Glyph name="laurel-crown" />}
        <span>{say(`${whole ? "Epic power" : "Epic"}: ${state}`)}</span>
      </b>
      <Rules text={info.epic} info={info} say={say} />
    </span>
  );
}

/** What must show on a card that is too small for its text. */
function Marks({ info, enhancers }: { info: CardInfo; enhancers: CardInfo[] }) {
  return (
    <span class="marks">
      {info.rank > 0 && <span class="rank">Rank {info.rank}</span>}
      {enhancers.length > 0 && <Glyph name="anvil" />}
      {[info, ...enhancers].some(({ tags }) => tags.includes("Fire")) && <Glyph name="flame" />}
      {info.stacks.length > 0 && <Glyph name="stack" />}
    </span>
  );
}

interface FaceProps {
  whole?: boolean;
  keywords?: boolean;
}

/** The face of a card in the game. */
export function CardFace({ card, ...props }: FaceProps & { card: number }) {
  return <PrintedFace info={cardInfo(card)} {...situationOf(card)} {...props} />;
}

/** It needs no game. Its box decides how much of it shows, unless it is `whole`. */
export function PrintedFace(props: FaceProps & Situation & { info: CardInfo }) {
  const { info, whole, keywords, bossLevel, enhancers = [], enhanced } = props;
  const say = (text: string) => keywords ? <Keywords text={text} /> : text;
  const kind = kindOf(info);
  const monster = info.kind === "monster" || !!props.fought;
  const wildSteed = monster && info.kind !== "monster";
  const epic = props.epic ? info.epic : "";
  const length = info.rules.length + epic.length + (monster || whole ? info.bad_stuff.length : 0);
  // A type that a pack invented is not in the glossary, but its family is.
  const family = whole && info.kind === "character" ? ["Character enhancer"] : [];
  const marks = [...family, ...wildSteed ? info.tags : traits(info)];
  const level = !whole && bossLevel ? bossLevel : wildSteed && info.level;
  const corner = level !== false ? String(level) : enhanced ? signed(enhanced) : cornerFigure(info);
  return (
    <span
      class={classes(
        "card-face",
        monster ? "monster" : kind.look,
        length > 56 && "wordy",
        length > 110 && "wordiest",
      )}
      style={{ "--tint": tint(info) }}
    >
      <span class={classes("badge", !!enhanced && "enhanced", corner.length > 3 && "long")}>
        {corner || <Glyph name={kind.glyph} />}
      </span>
      <span class="art">
        <Glyph name={info.icon || kind.glyph} inked />
        <Marks info={info} enhancers={enhancers} />
      </span>
      <span class={classes("card-name", /[^\s-]{9}/.test(info.name) && "long")}>{info.name}</span>
      <span class="card-text">
        <span class="card-rules">
          {marks.length > 0 && <b class="traits">{say(marks.join(" · "))}</b>}
          {info.kind === "attachment" && info.bonus !== 0 && (
            <span>{signed(info.bonus)} to the card that it is on.</span>
          )}
          {!wildSteed && <Rules text={info.rules} info={info} say={say} />}
          {epic && <EpicPower info={info} state={props.epic!} say={say} whole={whole} />}
          {monster && info.bad_stuff && (
            <span>
              <b>{say(whole ? "Bad Stuff, if it catches you:" : "If caught:")}</b> {say(info.bad_stuff)}
            </span>
          )}
          {whole && !monster && info.kind === "steed" && (
            <span class="as-monster">
              <b>{say(`As a monster: Level ${info.level}, ${count(info.treasures, "Treasure")}.`)}</b>{" "}
              {say(`Bad Stuff: ${info.bad_stuff}`)}
            </span>
          )}
        </span>
        {info.flavor && <i>{info.flavor}</i>}
      </span>
      <span class="card-foot">
        <span>{say(kind.label)}</span>
        <Worth info={info} monster={monster} price={props.gold ?? info.gold} />
      </span>
    </span>
  );
}

interface CardProps {
  card: number;
  /** The monster that a copy shows. */
  face?: number;
  /** Why it cannot be played, which greys it. */
  why?: string;
  /** A padlock stands in for the reason. */
  terse?: boolean;
}

/** A card on the table or in a hand. */
export function Card({ card, face = card, why, terse }: CardProps) {
  const lit = litCards.value.has(card);
  return (
    <button
      type="button"
      class={classes("card", lit && "playable", why && "dimmed")}
      {...enlarges(card)}
    >
      <CardFace card={face} />
      {lit && <span class="unseen">Playable</span>}
      {why && (
        <span class={classes("why", terse && "terse")}>
          <Glyph name="padlock" />
          <span>{why}</span>
        </span>
      )}
    </button>
  );
}

export function WholeCard({ card, keywords }: { card: number; keywords?: boolean }) {
  return (
    <div class="card whole" id={keywords ? "open-card" : undefined}>
      <CardFace card={card} whole keywords={keywords} />
    </div>
  );
}

export type Back = "door" | "treasure" | "monster";

const BACKS = { door: "wooden-door", treasure: "chest", monster: "monster-grasp", dxm: "sparkles" };

export function CardBack({ back }: { back: Back }) {
  const look = back === "door" && view.value.board ? "dxm" : back;
  return (
    <span class={`back of-${look}`}>
      <Glyph name={BACKS[look]} inked />
    </span>
  );
}
