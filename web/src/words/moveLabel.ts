// A move on a card, in plain words for its button.

import type { FullMove } from "../state/defaults.ts";
import { cardInfo, faceOf, me, ownerOf, view } from "../state/game.ts";
import { NONE, type Outlook } from "../wire.ts";
import { does, figure, listed, object, shortName, whose, withArticle } from "./phrases.ts";

function target(card: number): string {
  const name = cardInfo(faceOf(card)).name;
  if (faceOf(card) !== card) return `the second ${name}`;
  const owner = ownerOf(card);
  return owner === NONE ? name : `${whose(owner)} ${name}`;
}

function intoPlay(move: FullMove): string {
  const card = cardInfo(move.card);
  if (move.on !== NONE) return `Play it on ${target(move.on)}`;
  if (card.kind === "race" || card.kind === "class") return `Become ${withArticle(card.name)}`;
  if (card.kind === "monster") return "Send it into the fight";
  return card.kind === "one_shot" ? "Lay it on the table for later" : "Put it into play";
}

function forSide(move: FullMove, start: string): string {
  const fight = view.value.fight;
  if (move.side === "monsters") return `${start} for the monster${fight?.monsters.length === 1 ? "" : "s"}`;
  const side = fight ? [fight.fighter, fight.helper].filter((seat) => seat !== NONE) : [];
  return `${start} for ${listed(side.map(object)) || "the players"}`;
}

function withAbility(move: FullMove): string {
  const card = cardInfo(move.card);
  const name = card.abilities[move.ability - 1]?.name;
  const start = name ? `Use ${name}` : move.kind === "use" ? "Use it" : "Play it";
  if (move.partner !== NONE) {
    const partner = `${cardInfo(move.partner).name} (Level ${cardInfo(move.partner).level})`;
    return move.on === NONE ? `Send in ${partner}` : `Swap ${target(move.on)} for ${partner}`;
  }
  if (move.side) return forSide(move, start);
  if (move.on !== NONE) return `${start} on ${target(move.on)}`;
  if (move.seat === NONE) return start;
  const victim = move.seat === me.value ? "yourself" : shortName(move.seat);
  return card.kind === "curse" ? `Curse ${victim}` : `${start} on ${victim}`;
}

export function moveLabel(move: FullMove): string {
  switch (move.kind) {
    case "trouble":
      return "Look for trouble: fight it";
    case "equip":
      return "Equip it";
    case "unequip":
      return "Take it off and carry it";
    case "discard":
      return "Discard it";
    case "entrust":
      return `Hand it to ${target(move.on)}`;
    default:
      return move.ability ? withAbility(move) : intoPlay(move);
  }
}

/** What a previewed move changes, in a few words; empty if nothing that can be counted. */
export function consequence(outlook: Outlook | null): string {
  if (!outlook || outlook.refusal) return "";
  const { fight, seats } = view.value;
  const { munchkin_strength: ours, monster_strength: theirs } = outlook;
  if (
    ours !== null && theirs !== null &&
    (ours !== fight?.munchkin_strength || theirs !== fight.monster_strength)
  ) {
    const result = does(fight?.fighter ?? me.value, outlook.winning ? "lead" : "trail");
    return `${result}, ${figure(ours)} to ${figure(theirs)}`;
  }
  const risen = seats.findIndex((seat, at) => (outlook.levels[at] ?? seat.level) > seat.level);
  if (risen !== NONE) return `Level ${seats[risen].level} → ${outlook.levels[risen]}`;
  const before = seats[me.value].strength;
  const after = outlook.strengths[me.value] ?? before;
  return after === before ? "" : `Strength ${figure(before)} → ${figure(after)}`;
}
