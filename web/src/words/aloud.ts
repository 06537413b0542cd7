// What a screen reader is told. The log has everything; this is only what matters.

import type { FullEvent } from "../state/defaults.ts";
import { seated } from "../state/company.ts";
import { cardInfo, handSize, me, players, view } from "../state/game.ts";
import { type EventKind, NONE } from "../wire.ts";
import { roomAt } from "./dungeon.ts";
import { guidance, inFight, verdict, waitingOn, whyNeeded, whyStopped } from "./guidance.ts";
import { count, does, gold, subject } from "./phrases.ts";
import { sealsAloud, stillShut, warning } from "./seals.ts";
import { story, type Word } from "./story.ts";

const FOR_EVERYONE: EventKind[] = [
  "turn",
  "kick",
  "trouble",
  "curse",
  "join",
  "help",
  "win_fight",
  "lose_fight",
  "escape",
  "caught",
  "level",
  "die",
  "survive",
  "spared",
  "seal_opens",
  "seal_closes",
  "show",
  "correction",
  "game_over",
  "explore",
  "monster",
  "link",
  "hit",
];

export const spoken = (words: Word[]): string =>
  words.map((word) => typeof word === "string" ? word : "seat" in word ? word.text : cardInfo(word.card).name)
    .join("");

function matters(event: FullEvent): boolean {
  if (FOR_EVERYONE.includes(event.kind) || event.seat === me.value || event.other === me.value) return true;
  const myRoom = view.value.board?.pawns[me.value]?.place;
  if (event.kind === "walk" || event.kind === "prowl") return [event.place, event.path[0]].includes(myRoom!);
  if (event.kind === "roll") return event.word === "combat" && !!view.value.fight && inFight(view.value.fight);
  return (event.kind === "play" && event.amount > 0) || event.kind === "use";
}

const stopped = (text: string) => /[.!?…]$/.test(text) ? text : `${text}.`;

/** What a Seal that opens does, and how near that brings the end. */
function upshot(event: FullEvent): string {
  const { seals } = view.value;
  if (event.kind !== "seal_opens" || !seals || stillShut(seals) <= 0) return "";
  return ` ${cardInfo(event.card).rules} ${warning(seals.last - event.total)}`.trimEnd();
}

/** The sentences worth hearing for the events from `start` on. */
export const headlines = (events: FullEvent[], start: number) =>
  story(events, start).filter((line) => matters(events[line.at])).map(({ kind, words, at }) => ({
    kind,
    text: stopped(spoken(words)) + upshot(events[at]),
  }));

function whereIAm(): string {
  const pawn = view.value.board?.pawns[me.value];
  if (!pawn) return "";
  const { place, health, moves } = pawn;
  const room = cardInfo(roomAt(place)!.card).name;
  return `You are in ${room}, with ${health} Health, ${count(moves, "Move")} and ${gold(pawn.gold)}`;
}

/** The whole position, for whoever asks. */
export function situation(): string {
  const { fight, seats, seals, winning_level } = view.value;
  const now = fight && !fight.fleeing
    ? `${does(fight.fighter, "fight")} ${fight.monsters.map((it) => cardInfo(it.face).name).join(" and ")}` +
      `${
        fight.helper === NONE ? "" : " with help"
      }, ${fight.munchkin_strength} to ${fight.monster_strength}. ${verdict(fight).title}`
    : guidance().title;
  const levels = players.value.map((_, seat) => `${subject(seat)} ${seats[seat].level}`).join(", ");
  return [
    now,
    whyStopped() || whyNeeded() || waitingOn(),
    `Levels, of ${winning_level}: ${levels}`,
    whereIAm(),
    seals !== null && sealsAloud(seals),
    seated.value &&
    `Your strength is ${seats[me.value].strength}, with ${count(handSize(me.value), "card")} in hand`,
  ].filter((part) => part !== false).filter(Boolean).map(stopped).join(" ");
}
