// A move on a card, in plain words for its button.

import type { FullMove } from "../state/defaults.ts";
import { cardInfo, faceOf, me, ownerOf, view } from "../state/game.ts";
import { type CardInfo, NONE, type Outlook } from "../wire.ts";
import { isRetinue, kindOf } from "./cardFace.ts";
import { percent } from "./guidance.ts";
import { capital, does, figure, listed, object, shortName, signed, whose, withArticle } from "./phrases.ts";

function target(card: number): string {
  const name = cardInfo(faceOf(card)).name;
  if (faceOf(card) !== card) return `the second ${name}`;
  const owner = ownerOf(card);
  return owner === NONE ? name : `${whose(owner)} ${name}`;
}

function intoPlay(move: FullMove): string {
  const card = cardInfo(move.card);
  if (move.on !== NONE) return `Play it on ${target(move.on)}`;
  switch (card.kind) {
    case "race":
    case "class":
      return `Become ${withArticle(card.name)}`;
    case "character":
      return `Take ${card.name} as your ${card.type}`;
    case "monster":
      return "Send it into the fight";
    case "one_shot":
      return view.value.board ? "Hang it on your belt" : "Lay it on the table for later";
    case "power":
      return "Take up this Power";
    case "steed":
      return "Ride this Steed";
    case "ship":
      return `Board this ${kindOf(card).label}`;
    case "hireling":
      return "Take on this Hireling";
    default:
      return "Put it into play";
  }
}

function forSide(move: FullMove, start: string): string {
  const fight = view.value.fight;
  if (move.side === "monsters") return `${start} for the monster${fight?.monsters.length === 1 ? "" : "s"}`;
  const side = fight ? [fight.fighter, fight.helper].filter((seat) => seat !== NONE) : [];
  return `${start} for ${listed(side.map(object)) || "the players"}`;
}

const CURSING: Record<string, string> = { Trap: "Trap", Disaster: "Unleash it on" };

function withAbility(move: FullMove): string {
  const card = cardInfo(move.card);
  const { name, does: purpose } = card.abilities[move.ability - 1] ?? {};
  const start = card.kind === "room" ? "Make the Deal" : name ? `Use ${name}` : move.kind === "use" ? "Use it" : "Play it";
  if (move.partner !== NONE) {
    const partner = `${cardInfo(move.partner).name} (Level ${cardInfo(move.partner).level})`;
    if (move.on !== NONE) return `Swap ${target(move.on)} for ${partner}`;
    return `Send in ${partner}${card.kind === "enhancer" ? " with it" : ""}`;
  }
  if (purpose === "steal") return `Steal ${target(move.on)}`;
  if (purpose === "steal_from_hand") return `Steal from ${whose(move.seat)} hand`;
  if (purpose === "sacrifice") return "Sacrifice it and escape";
  if (purpose === "spare") return "Be spared";
  if (move.side) return forSide(move, start);
  if (move.on !== NONE) return `${start} on ${target(move.on)}`;
  if (move.seat === NONE) return start;
  const victim = move.seat === me.value ? "yourself" : shortName(move.seat);
  return card.kind === "curse" ? `${CURSING[card.type] ?? "Curse"} ${victim}` : `${start} on ${victim}`;
}

function discarding(card: CardInfo): string {
  if (!isRetinue(card)) return "Discard it";
  return card.kind === "hireling" ? "Dismiss this Hireling" : "Leave it behind and run";
}

export function moveLabel(move: FullMove): string {
  switch (move.kind) {
    case "trouble":
      return "Look for trouble: fight it";
    case "equip":
      return "Equip it";
    case "unequip":
      return view.value.board ? "Put it in the backpack" : "Take it off and carry it";
    case "discard":
      return discarding(cardInfo(move.card));
    case "drop":
      return "Drop it in this room";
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
  if (fight?.odds && outlook.chance !== null && outlook.chance !== fight.odds.chance) {
    return `Odds ${percent(fight.odds.chance)} → ${percent(outlook.chance)}`;
  }
  if (
    !fight?.fleeing && ours !== null && theirs !== null &&
    (ours !== fight?.munchkin_strength || theirs !== fight.monster_strength)
  ) {
    const result = does(fight?.fighter ?? me.value, (outlook.chance === null ? outlook.winning : ours > theirs) ? "lead" : "trail");
    return `${result}, ${figure(ours)} to ${figure(theirs)}`;
  }
  const risen = seats.findIndex((seat, at) => (outlook.levels[at] ?? seat.level) > seat.level);
  if (risen !== NONE) {
    return capital(`${whose(risen)} Level ${seats[risen].level} → ${outlook.levels[risen]}`);
  }
  const before = seats[me.value].strength;
  const after = outlook.strengths[me.value] ?? before;
  const run = seats[me.value].run_bonus;
  const runAfter = outlook.run_bonuses[me.value] ?? run;
  return [
    after !== before && `Strength ${figure(before)} → ${figure(after)}`,
    runAfter !== run && `Run Away ${signed(run)} → ${signed(runAfter)}`,
  ].filter(Boolean).join(", ");
}

/** The cards in play that a move would cost me, besides those that it names. */
export function forfeits(move: FullMove, outlook: Outlook | null): string {
  const lost = outlook?.lost.filter((card) => card !== move.card && !move.cards.includes(card)) ?? [];
  return lost.length ? `You lose ${listed(lost.map((card) => cardInfo(card).name))}` : "";
}
