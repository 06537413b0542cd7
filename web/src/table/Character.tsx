// My own cards in play: a panel on a wide screen, a strip on a compact one.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Face, Level } from "../parts/Face.tsx";
import { Facts } from "../parts/Facts.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { handsOf, kindsInGame, shelved } from "../parts/outfit.ts";
import { Stat } from "../parts/Stat.tsx";
import { CardChip, isLit, TokenButton } from "../parts/Token.tsx";
import { Vitals } from "../quest/Vitals.tsx";
import { cardInfo, latest, me, mySeat } from "../state/game.ts";
import { openSheet } from "../state/ui.ts";
import { type InPlay, type Kind, NONE, type Slot } from "../wire.ts";
import { roleOf } from "../words/cardFace.ts";
import { capital, colour, fullName } from "../words/phrases.ts";
import "./character.css";
import { Kit } from "./Kit.tsx";
import { MyClock } from "./MyClock.tsx";

interface Place {
  label: string;
  glyph: string;
  card: number;
}

/** The most character enhancers that are named, and the most tokens that each row has room for. */
const ROOM = { chips: 3, rest: 7, strip: 5, scrolling: 8 };

/** My cards in play: those in their places on the body, character enhancers, and the rest. */
function outfit(): { places: Place[]; roles: number[]; rest: InPlay[] } {
  const play = shelved(me.value);
  const worn = (...slots: Slot[]) =>
    play.filter((it) => it.equipped && it.freed_by === NONE && slots.includes(cardInfo(it.card).slot))
      .map((it) => it.card);
  const place = (label: string, glyph: string, card = NONE) => ({ label, glyph, card });
  const [single, double] = [worn("1 hand"), worn("2 hands")];
  const hands = handsOf(me.value);
  const places = [
    place("Head", "viking-helmet", worn("headgear")[0]),
    place("Armor", "breastplate", worn("armor")[0]),
    ...double.map((card) => place(hands === 2 ? "Both hands" : "2 hands", "hand", card)),
    ...Array.from({ length: hands - 2 * double.length }, (_, at) => place("Hand", "hand", single[at])),
    place("Feet", "boots", worn("footgear")[0]),
  ];
  const others = play.filter((it) => !places.some((place) => place.card === it.card));
  const isRole = (it: InPlay) => roleOf(cardInfo(it.card)) !== "";
  return {
    places,
    roles: others.filter(isRole).map((it) => it.card),
    rest: others.filter((it) => !isRole(it)),
  };
}

function Empty({ place }: { place: Place }) {
  return (
    <span class="token empty" role="img" aria-label={`${place.label}: empty`}>
      <Glyph name={place.glyph} />
    </span>
  );
}

const showAll = () => openSheet({ kind: "seat", seat: me.value });

export function Character() {
  const { places, roles, rest } = outfit();
  const { strength, lingering } = mySeat.value;
  const lacks = (kind: Kind) =>
    kindsInGame.value.has(kind) && !roles.some((card) => cardInfo(card).kind === kind);
  const plain = [lacks("race") && "Human", lacks("class") && "no Class"].filter(Boolean).join(", ");
  const crowded = roles.length > ROOM.chips;
  const roomy = rest.length <= 2;
  return (
    <section
      class={classes("character panel", colour(me.value), latest.value.needed && "needed")}
      aria-label="Your character"
      data-anchor={`seat ${me.value}`}
    >
      <MyClock />
      <Facts seat={me.value} worded />
      <header>
        <Face seat={me.value} level />
        <div>
          <h2>
            <button type="button" onClick={showAll}>{fullName(me.value)} (you)</button>
          </h2>
          <p class="roles">
            {roles.map((card) =>
              crowded ? <TokenButton key={card} card={card} /> : <CardChip key={card} card={card} />
            )}
            {plain && <span class="soft">{roles.length ? plain : capital(plain)}</span>}
          </p>
        </div>
        <p class="might">
          <Stat glyph="crossed-swords" label="Strength" value={strength} />Strength
        </p>
      </header>
      <ul class="slots">
        {places.map((place, at) => (
          <li key={at}>
            <span class="soft">{place.label}</span>
            {place.card === NONE
              ? <Empty place={place} />
              : <TokenButton key={place.card} card={place.card} named />}
          </li>
        ))}
      </ul>
      <div class={classes("rest", roomy && "roomy")}>
        {rest.length < ROOM.rest && (
          <span class="soft">{rest.length || lingering.length ? "Also" : "Nothing else in play"}</span>
        )}
        {roomy
          ? rest.map(({ card }) => <TokenButton key={card} card={card} named />)
          : <Kit cards={rest} room={ROOM.rest} />}
        {lingering.filter((it) => !rest.some(({ card }) => card === it.card)).map((it) => (
          <TokenButton key={it.card} card={it.card} />
        ))}
      </div>
      <Vitals seat={me.value} size="worded" />
    </section>
  );
}

/** Less than this off the end of the strip hides no card. */
const HIDDEN_PX = 24;

export function GearStrip() {
  const { places } = outfit();
  const { strength } = mySeat.value;
  const row = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState(false);
  function measure() {
    const { scrollWidth, scrollLeft, clientWidth } = row.current!;
    setMore(scrollWidth - scrollLeft - clientWidth > HIDDEN_PX);
  }
  useLayoutEffect(measure);
  // The strip scrolls, so what can be played must not be off its end.
  const cards = shelved(me.value).toSorted((a, b) => Number(isLit(b.card)) - Number(isLit(a.card)));
  return (
    <section
      class={classes("gear-strip", more && "runs-on")}
      aria-label="Your character"
      data-anchor={`seat ${me.value}`}
    >
      <button
        type="button"
        class="myself"
        onClick={showAll}
      >
        <span class="unseen">You:</span>
        <Face seat={me.value} />
        <span>
          <Level seat={me.value} />
          <Stat glyph="crossed-swords" label="Strength" value={strength} />
        </span>
      </button>
      <Facts seat={me.value} />
      <div class="tokens" ref={row} onScroll={measure}>
        <Kit cards={cards} room={ROOM.strip} most={ROOM.scrolling} />
        {places.filter((place) => place.card === NONE).slice(0, Math.max(0, ROOM.strip - cards.length))
          .map((place, at) => <Empty key={`empty ${at}`} place={place} />)}
      </div>
    </section>
  );
}
