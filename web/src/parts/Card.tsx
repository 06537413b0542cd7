import type { ComponentChildren } from "preact";
import { Keywords } from "../rules/Keywords.tsx";
import { cardInfo, isItem, litCards } from "../state/game.ts";
import type { CardInfo } from "../wire.ts";
import { cornerFigure, KINDS, tint, traits } from "../words/cardFace.ts";
import { count, figure } from "../words/phrases.ts";
import "./card.css";
import { classes } from "./classes.ts";
import { enlarges } from "./enlarges.ts";
import { Glyph } from "./Glyph.tsx";

function Worth({ card }: { card: number }) {
  const { kind, levels, treasures, gold } = cardInfo(card);
  if (kind === "monster") {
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
  if (!isItem(card)) return null;
  return (
    <span role="img" aria-label={`${gold} gold`}>
      <Glyph name="two-coins" />
      {figure(gold)}
    </span>
  );
}

/** A named ability starts a line, with its name in bold. */
function Rules({ info, say }: { info: CardInfo; say: (text: string) => ComponentChildren }) {
  const sentences = info.rules.split(/(?<=\.)\s+(?=[A-Z][\w-]*(?: [A-Z][\w-]*)?: )/);
  return sentences.filter(Boolean).map((text) => {
    const name = info.abilities.find((ability) => ability.name && text.startsWith(`${ability.name}:`))?.name;
    return <span key={text}>{name && <b>{name}</b>}{say(text.slice(name?.length))}</span>;
  });
}

/** The printed face. Its box decides how much of it shows, unless it is `whole`. */
export function CardFace({ card, whole, keywords }: { card: number; whole?: boolean; keywords?: boolean }) {
  const say = (text: string) => keywords ? <Keywords text={text} /> : text;
  const info = cardInfo(card);
  const kind = KINDS[info.kind];
  const length = info.rules.length + info.bad_stuff.length;
  const marks = traits(info);
  return (
    <span class={classes("card-face", kind.look, length > 56 && "wordy")} style={{ "--tint": tint(info) }}>
      <span class="badge">{cornerFigure(info) || <Glyph name={kind.glyph} />}</span>
      <span class="art">
        <Glyph name={info.icon || kind.glyph} inked />
      </span>
      <span class={classes("card-name", /[^\s-]{9}/.test(info.name) && "long")}>{info.name}</span>
      <span class="card-text">
        <span class="card-rules">
          {marks.length > 0 && <b class="traits">{say(marks.join(" · "))}</b>}
          <Rules info={info} say={say} />
          {info.bad_stuff && (
            <span>
              <b>{say(whole ? "Bad Stuff, if it catches you:" : "If caught:")}</b> {say(info.bad_stuff)}
            </span>
          )}
        </span>
        {info.flavor && <i>{info.flavor}</i>}
      </span>
      <span class="card-foot">
        <span>{say(kind.label)}</span>
        <Worth card={card} />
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

export function CardBack({ treasure }: { treasure: boolean }) {
  return (
    <span class={classes("back", treasure && "treasure")}>
      <Glyph name={treasure ? "chest" : "wooden-door"} inked />
    </span>
  );
}
