// The log's sentences for what happens on Quest's board.

import { sidesOf } from "../quest/grid.ts";
import type { FullEvent } from "../state/defaults.ts";
import { NONE } from "../wire.ts";
import { dieColour, linkName, roomAt, SEARCHED } from "./dungeon.ts";
import { count, figure, gold, verb, withArticle } from "./phrases.ts";
import { card, cards, does, owner, say, series, type Teller, who, type Word, type Words } from "./say.ts";

function room(place: number): Word {
  const found = roomAt(place);
  return found ? card(found.card) : "a new room";
}

const hoard = (e: FullEvent): Word[] =>
  series([e.cards.length ? [cards(e.cards)] : [], e.amount ? [gold(e.amount)] : []].flat() as Words[]);

function walked(e: FullEvent): Word[] {
  const there = room(e.place);
  const jumped = e.path.length > 2;
  const through = jumped ? " through a Portal" : "";
  return {
    help: say`${does(e.seat, "rush")}${through} into ${there}.`,
    flee: say`${does(e.seat, "flee")}${through} to ${there}.`,
    magic: say`${does(e.seat, "are")} whisked away to ${there}.`,
    return: say`${does(e.seat, "start")} again in ${there}.`,
    lost: say`${does(e.seat, "are")} cut off, and ${verb(e.seat, "start")} again in ${there}.`,
  }[e.word] ?? say`${does(e.seat, jumped ? "jump" : "walk")}${through} into ${there}.`;
}

function linked(e: FullEvent): Word[] | null {
  if (!e.amount) return null;
  const link = withArticle(linkName(e.word));
  const beside = room(sidesOf(e.place).find(roomAt) ?? NONE);
  return e.card === NONE
    ? say`A wall of ${beside} crumbles, and leaves ${link}.`
    : say`${card(e.card)} turns a link of ${beside} into ${link}.`;
}

function appeared(e: FullEvent): Word[] {
  const colour = e.other === NONE ? "" : say`, in ${owner(e.other)} colour`;
  return e.word === "boss"
    ? say`The Boss is here: ${card(e.card)}${colour}!`
    : say`${card(e.card)} appears in ${room(e.place)}${colour}.`;
}

/** Gold that changes hands is told once, by whoever loses it. */
function paid(e: FullEvent): Word[] | null {
  const sum = gold(Math.abs(e.amount));
  if (e.other !== NONE) {
    if (e.amount > 0) return null;
    return e.word === "theft"
      ? say`${does(e.other, "steal")} ${sum} from ${who(e.seat)}!`
      : say`${does(e.seat, "pay")} ${who(e.other)} ${sum}.`;
  }
  const deed = e.word === "search" ? "find" : e.amount > 0 ? "gain" : e.word === "cost" ? "pay" : "lose";
  return say`${does(e.seat, deed)} ${sum}.`;
}

const found = (e: FullEvent) =>
  e.word ? say`${room(e.place)} is now ${SEARCHED[e.word as keyof typeof SEARCHED]}.` : null;

/** The rolls that only Quest has. Undefined for any other, and null for one that its neighbours tell. */
export function rolledOnBoard(e: FullEvent): Word[] | null | undefined {
  if (e.kind === "set_die") return undefined;
  if (e.word === "color") return null;
  if (e.word === "prowl") return say`The Monster Die shows ${dieColour(e.amount)}.`;
  if (e.word === "power") {
    const upshot = e.amount <= e.total ? "it works" : "no luck";
    return say`${does(e.seat, "roll")} ${e.amount} on the d10, needing ${e.total} or less: ${upshot}.`;
  }
  if (e.word !== "combat") return undefined;
  const roller = e.card === NONE ? does(e.seat, "roll") : say`${card(e.card)} rolls`;
  return say`${roller} a ${e.amount}${e.total === e.amount ? "" : `, which counts as ${figure(e.total)}`}.`;
}

/** "Moves", "Health" or "gold", as a correction changes it. */
export function adjusted(e: FullEvent): Word[] {
  const size = Math.abs(e.amount);
  const what = e.word === "moves" ? count(size, "Move") : e.word === "gold" ? gold(size) : `${size} Health`;
  return say`${does(e.other, e.amount < 0 ? "lose" : "gain")} ${what}`;
}

export const QUEST_TELLERS = {
  walk: ["footprint", walked],
  explore: ["wooden-door", (e) => say`${does(e.seat, "discover")} ${card(e.card)}.`],
  link: ["wooden-door", linked],
  monster: ["monster-grasp", appeared],
  prowl: ["monster-grasp", (e) => say`${card(e.card)} prowls into ${room(e.place)}.`],
  hit: [
    "broken-heart",
    (e) =>
      say`${does(e.seat, "take")} ${e.amount === 1 ? "a hit" : `${e.amount} hits`}${
        e.card === NONE ? "" : say` from ${card(e.card)}`
      }: ${e.total || "no"} Health left.`,
  ],
  heal: ["hearts", (e) => say`${does(e.seat, "heal")} to ${e.total} Health.`],
  gold: ["two-coins", paid],
  moves: [
    "footprint",
    (e) => say`${does(e.seat, e.amount < 0 ? "lose" : "gain")} ${count(Math.abs(e.amount), "Move")}.`,
  ],
  search: ["magnifying-glass", (e) => say`${does(e.seat, "search")} ${room(e.place)}.`],
  found: ["magnifying-glass", found],
  rest: ["night-sleep", (e) => say`${does(e.seat, "rest")}.`],
  drop: ["knapsack", (e) => say`${does(e.seat, "drop")} ${hoard(e)} in ${room(e.place)}.`],
  gather: ["knapsack", (e) => say`${does(e.seat, "pick")} up ${hoard(e)}.`],
  buy: ["two-coins", (e) => say`${does(e.seat, "buy")} a Level for ${hoard(e)}.`],
} satisfies Record<string, Teller>;
