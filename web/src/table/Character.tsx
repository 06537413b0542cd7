// My own cards in play: a panel on a wide screen, a strip on a compact one.

import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Stat } from "../parts/Stat.tsx";
import { CardChip, TokenButton } from "../parts/Token.tsx";
import { cardInfo, isRole, latest, litCards, me, mySeat } from "../state/game.ts";
import { openSheet } from "../state/ui.ts";
import { NONE, type Slot } from "../wire.ts";
import { fullName } from "../words/phrases.ts";
import "./character.css";
import { MyClock } from "./MyClock.tsx";

interface Place {
  label: string;
  glyph: string;
  card: number;
}

/** My cards in play: those in the five places on the body, Races and Classes, and the rest. */
function outfit(): { places: Place[]; roles: number[]; rest: number[] } {
  const { play } = mySeat.value;
  const worn = (...slots: Slot[]) =>
    play.filter((it) => it.equipped && it.freed_by === NONE && slots.includes(cardInfo(it.card).slot))
      .map((it) => it.card);
  const hands = worn("1 hand", "2 hands");
  const place = (label: string, glyph: string, card = NONE) => ({ label, glyph, card });
  const places = [
    place("Head", "viking-helmet", worn("headgear")[0]),
    place("Armor", "breastplate", worn("armor")[0]),
    ...worn("2 hands").length
      ? [place("Both hands", "hand", hands[0])]
      : [place("Hand", "hand", hands[0]), place("Hand", "hand", hands[1])],
    place("Feet", "boots", worn("footgear")[0]),
  ];
  const others = play.map((it) => it.card).filter((card) => !places.some((place) => place.card === card));
  return { places, roles: others.filter(isRole), rest: others.filter((card) => !isRole(card)) };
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
  const has = (kind: string) => roles.some((card) => cardInfo(card).kind === kind);
  const plain = [!has("race") && "Human", !has("class") && "no Class"].filter(Boolean).join(", ");
  return (
    <section
      class={classes("character panel blue", latest.value.needed && "needed")}
      aria-label="Your character"
      data-anchor={`seat ${me.value}`}
    >
      <MyClock />
      <header>
        <Face seat={me.value} level />
        <div>
          <h2>
            <button type="button" onClick={showAll}>{fullName(me.value)} (you)</button>
          </h2>
          <p class="roles">
            {roles.map((card) => <CardChip key={card} card={card} />)}
            {plain && <span class="soft">{plain}</span>}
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
      <div class={classes("rest", rest.length <= 2 && "roomy")}>
        <span class="soft">{rest.length || lingering.length ? "Also" : "Nothing else in play"}</span>
        {rest.map((card) => <TokenButton key={card} card={card} named={rest.length <= 2} />)}
        {lingering.filter((it) => !rest.includes(it.card)).map((it) => (
          <TokenButton key={it.card} card={it.card} />
        ))}
      </div>
    </section>
  );
}

export function GearStrip() {
  const { places, roles, rest } = outfit();
  const { strength, level } = mySeat.value;
  const cards = [...roles, ...places.map((place) => place.card).filter((card) => card !== NONE), ...rest]
    // The strip scrolls, so what can be played must not be off its end.
    .toSorted((a, b) => Number(litCards.value.has(b)) - Number(litCards.value.has(a)));
  return (
    <section class="gear-strip" aria-label="Your character" data-anchor={`seat ${me.value}`}>
      <button
        type="button"
        class="myself"
        onClick={showAll}
      >
        <span class="unseen">You:</span>
        <Face seat={me.value} />
        <span>
          <span class="level" key={level}>Lv {level}</span>
          <Stat glyph="crossed-swords" label="Strength" value={strength} />
        </span>
      </button>
      <div class="tokens">
        {cards.map((card) => <TokenButton key={card} card={card} />)}
        {places.filter((place) => place.card === NONE).slice(0, Math.max(0, 5 - cards.length))
          .map((place, at) => <Empty key={`empty ${at}`} place={place} />)}
      </div>
    </section>
  );
}
