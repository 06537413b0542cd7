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

function Rules({ info, whole }: { info: CardInfo; whole: boolean }) {
  const sentences = whole ? info.rules.split(/(?<=\.) (?=[A-Z][\w-]*(?: [A-Z][\w-]*)?: )/) : [info.rules];
  return sentences.filter(Boolean).map((text) => {
    const name = info.abilities.find((ability) => ability.name && text.startsWith(`${ability.name}:`))?.name;
    return <span key={text}>{name && <b>{name}</b>}{text.slice(name?.length)}</span>;
  });
}

/** The printed face. Its box decides how much of it shows, unless it is `whole`. */
export function CardFace({ card, whole = false }: { card: number; whole?: boolean }) {
  const info = cardInfo(card);
  const kind = KINDS[info.kind];
  const length = info.rules.length + info.bad_stuff.length;
  const marks = traits(info);
  return (
    <span class={classes("card-face", kind.look, length > 48 && "wordy")} style={{ "--tint": tint(info) }}>
      <span class="badge">{cornerFigure(info) || <Glyph name={kind.glyph} />}</span>
      <span class="art">
        <Glyph name={info.icon || kind.glyph} inked />
      </span>
      <span class={classes("card-name", /\S{10}/.test(info.name) && "long")}>{info.name}</span>
      <span class="card-text">
        {marks.length > 0 && <b class="traits">{marks.join(" · ")}</b>}
        <Rules info={info} whole={whole} />
        {info.bad_stuff && (
          <span>
            <b>{whole ? "Bad Stuff, if it catches you:" : "If caught:"}</b> {info.bad_stuff}
          </span>
        )}
        {info.flavor && (whole || length + info.flavor.length + marks.length * 12 < 66) && (
          <i>{info.flavor}</i>
        )}
      </span>
      <span class="card-foot">
        <span>{kind.label}</span>
        <Worth card={card} />
      </span>
    </span>
  );
}

/** A card on the table or in a hand. `why` greys it, with the reason. A monster's copy has another's `face`. */
export function Card({ card, face = card, why }: { card: number; face?: number; why?: string }) {
  const lit = litCards.value.has(card);
  const { name, kind } = cardInfo(face);
  return (
    <button
      type="button"
      class={classes("card", lit && "playable", why && "dimmed")}
      aria-label={`${name}, ${KINDS[kind].label}${lit ? ", playable" : ""}${why ? `. ${why}` : ""}`}
      {...enlarges(card)}
    >
      <CardFace card={face} />
      {why && (
        <span class="why">
          <Glyph name="padlock" />
          <span>{why}</span>
        </span>
      )}
    </button>
  );
}

export function WholeCard({ card }: { card: number }) {
  return (
    <div class="card whole">
      <CardFace card={card} whole />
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
