// Turns fresh events into sounds, flying cards and stamps.

import { holdUpSeals } from "../seals/SealMoment.tsx";
import { shownBy } from "../stage/Dock.tsx";
import type { FullEvent } from "../state/defaults.ts";
import { arrivedAt, isTreasure, me, view } from "../state/game.ts";
import { stillness } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { becomesEpic } from "../words/epic.ts";
import { does, gold } from "../words/phrases.ts";
import { endedBySeals, stillShut, warning } from "../words/seals.ts";
import { type Flight, launch } from "./Flights.tsx";
import { play, type Sound } from "./sound.ts";
import { splash, type Stamp } from "./Splash.tsx";

const MOST_SOUNDS = 3;
const SOUND_GAP = .18;
const TOLL = 2;

const seatOf = (seat: number) => `seat ${seat}`;
const handOf = (seat: number) => seat === me.value ? "hand" : seatOf(seat);

function flying(cards: number[], from: string, to: string | null): Flight[] {
  return cards.filter((card) => card !== NONE).map((card) => {
    const treasure = isTreasure(card);
    return { card, treasure, from, to: to ?? `${treasure ? "treasure" : "door"} discards` };
  });
}

const faceDown = (amount: number, treasure: boolean, from: string, to: string): Flight[] =>
  Array.from({ length: amount }, () => ({ card: NONE, treasure, from, to }));

function flightsOf(e: FullEvent): Flight[] {
  const deck = e.word.startsWith("door") ? "door" : "treasure";
  switch (e.kind) {
    case "kick":
      return faceDown(1, false, "door", "stage");
    case "draw":
      return e.cards.length
        ? flying(e.cards, deck, handOf(e.seat))
        : faceDown(e.amount, deck === "treasure", deck, handOf(e.seat));
    case "draw_face_up":
      return e.word === "monster" ? [] : flying(e.cards, deck, "stage");
    case "trouble":
      return flying([e.card], handOf(e.seat), "stage");
    case "play": {
      const stays = e.seat === me.value && view.value.seats[e.seat].play.some((it) => it.card === e.card);
      const target = stays ? e.seat : e.other;
      return flying([e.card, ...e.cards], handOf(e.seat), target === NONE ? "stage" : seatOf(target));
    }
    case "discard":
    case "sell":
    case "buy":
      return flying(e.cards, seatOf(e.seat), null);
    case "transfer":
      return e.cards.length
        ? flying(e.cards, seatOf(e.seat), seatOf(e.other))
        : faceDown(e.amount, false, seatOf(e.seat), seatOf(e.other));
    case "drop":
      return flying(e.cards, seatOf(e.seat), "stage");
    case "gather":
      return flying(e.cards, "stage", seatOf(e.seat));
    case "share":
    case "fetch":
      return flying(e.cards, "stage", handOf(e.seat));
    case "shuffle":
      return flying(e.cards, `${deck} discards`, deck);
    case "remove":
      return flying([e.card], "stage", null);
    default:
      return [];
  }
}

function soundOf(e: FullEvent): Sound | null {
  const mine = e.seat === me.value;
  const { seals } = view.value;
  if (e.kind === "turn") return mine ? "chime" : seals && warning(stillShut(seals)) ? "heartbeat" : null;
  if (e.kind === "walk") return e.path.length > 2 ? "puff" : null;
  if (e.kind === "offer") return e.other === me.value ? "chime" : null;
  if (e.kind === "level") return e.amount > 0 ? "horn" : "ouch";
  if (e.kind === "seal_opens") return endedBySeals() ? "doomsday" : "knell";
  if (e.kind === "game_over") {
    return e.seats.includes(me.value) ? "fanfare" : endedBySeals() ? null : "trombone";
  }
  const sounds: Partial<Record<FullEvent["kind"], Sound>> = {
    kick: "thud",
    trouble: "thud",
    play: "slap",
    use: "slap",
    equip: "slap",
    accept: "stamp",
    correction: "stamp",
    sell: "coins",
    win_fight: "coins",
    roll: "dice",
    curse: "puff",
    caught: "ouch",
    die: "trombone",
    seal_closes: "mend",
    spared: "mend",
    survive: "mend",
    overruled: "stamp",
    explore: "thud",
    hit: "ouch",
    heal: "mend",
    gold: "coins",
    buy: "coins",
    gather: "coins",
  };
  return sounds[e.kind] ?? null;
}

function stampOf(e: FullEvent): Stamp | null {
  const mine = e.seat === me.value;
  if (e.kind === "level" && becomesEpic(e)) {
    return { text: `${does(e.seat, "are")} Epic!`, glyph: "crown", look: "gold" };
  }
  if (e.kind === "survive") return { text: "Not dead yet!", glyph: "angel-wings", look: "good" };
  if (e.kind === "spared") return { text: "Spared!", glyph: "angel-wings", look: "good" };
  if (e.kind === "level" && mine) {
    return e.amount > 0
      ? { text: `Level ${e.total}!`, glyph: "upgrade", look: "gold" }
      : { text: `Down to ${e.total}`, glyph: "thumb-down", look: "bad" };
  }
  if (e.kind === "accept" && (mine || e.other === me.value)) {
    return { text: "Deal!", glyph: "shaking-hands", look: "good" };
  }
  if (e.kind === "win_fight" && e.cards.length) {
    return { text: "Slain!", glyph: "crossed-swords", look: "good" };
  }
  if (e.kind === "monster" && e.word === "boss") return { text: "The Boss!", glyph: "crown", look: "bad" };
  if (e.kind === "roll" && e.word === "power") {
    const works = e.amount <= e.total;
    return { text: `${e.amount}: ${works ? "it works!" : "no luck"}`, glyph: "rolling-dices", look: works ? "good" : "bad" };
  }
  if (e.kind === "hit" && mine) return { text: "Ouch!", glyph: "broken-heart", look: "bad" };
  if (e.kind === "gold" && mine && e.word === "search") {
    return { text: `${gold(e.amount)}!`, glyph: "two-coins", look: "gold" };
  }
  if (e.kind === "escape") return { text: "Got away!", glyph: "run", look: "good" };
  if (e.kind === "caught") return { text: "Caught!", glyph: "monster-grasp", look: "bad" };
  return e.kind === "die" ? { text: "Dead!", glyph: "tombstone", look: "bad" } : null;
}

let wasWinning: boolean | undefined;

export function react(fresh: FullEvent[]): void {
  for (const e of fresh) {
    if (e.kind === "show" && e.cards.length && e.seat !== me.value) shownBy.value = e.seat;
    if (e.kind === "turn" && e.seat === shownBy.value) shownBy.value = NONE;
  }
  const sounds = fresh.map(soundOf).filter((sound) => sound !== null);
  const winning = view.value.fight?.winning;
  if (winning !== undefined && wasWinning === !winning) sounds.push("drum");
  wasWinning = winning;
  // A Seal drowns out whatever it sets off.
  const toll = sounds.find((sound) => sound === "knell" || sound === "doomsday");
  if (toll) play(toll);
  [...new Set(sounds)].filter((sound) => !toll || sound === "chime" || sound === "fanfare").slice(
    -MOST_SOUNDS,
  )
    .forEach((sound, at) => play(sound, (toll ? TOLL : 0) + at * SOUND_GAP, arrivedAt.value));

  if (document.hidden) return;
  holdUpSeals(fresh);
  if (stillness.value) return;
  launch(fresh.flatMap(flightsOf));
  const stamp = fresh.map(stampOf).findLast(Boolean);
  if (stamp) splash(stamp);
}
