// How each kind of card is drawn and captioned.

import type { CardInfo, Kind, Slot } from "../wire.ts";
import { signed } from "./phrases.ts";

interface Look {
  label: string;
  look: string;
  glyph: string;
}

const KINDS: Record<Kind, Look> = {
  monster: { label: "Monster", look: "monster", glyph: "monster-grasp" },
  curse: { label: "Curse", look: "curse", glyph: "death-skull" },
  enhancer: { label: "Enhancer", look: "enhancer", glyph: "upgrade" },
  race: { label: "Race", look: "race", glyph: "person" },
  class: { label: "Class", look: "calling", glyph: "book-cover" },
  door: { label: "Trick", look: "trick", glyph: "sparkles" },
  item: { label: "Item", look: "item", glyph: "knapsack" },
  one_shot: { label: "One-shot", look: "one-shot", glyph: "sparkles" },
  treasure: { label: "Boon", look: "boon", glyph: "upgrade" },
  character: { label: "Character", look: "trait", glyph: "drama-masks" },
  power: { label: "Power", look: "power", glyph: "power-lightning" },
  steed: { label: "Steed", look: "steed", glyph: "horse-head" },
  ship: { label: "Ship", look: "ship", glyph: "sailboat" },
  hireling: { label: "Hireling", look: "hireling", glyph: "backpack" },
  attachment: { label: "Enhancer", look: "add-on", glyph: "anvil" },
  seal: { label: "Seal", look: "wax", glyph: "wax-seal" },
  room: { label: "Room", look: "chamber", glyph: "wooden-door" },
};

/** The types that look unlike the rest of their kind. */
const TYPES: Record<string, Partial<Look>> = {
  "curse Trap": { look: "curse trap", glyph: "wolf-trap" },
  "curse Disaster": { look: "curse disaster", glyph: "tornado" },
  "ship Vehicle": { look: "vehicle", glyph: "jeep" },
  "attachment Class enhancer": { look: "add-on for-class", glyph: "book-cover" },
  "attachment Race enhancer": { look: "add-on for-race", glyph: "person" },
};

export function kindOf({ kind, type }: CardInfo): Look {
  return { ...KINDS[kind], ...TYPES[`${kind} ${type}`], label: type || KINDS[kind].label };
}

export const isAnItem = ({ kind, gold }: CardInfo) =>
  ["item", "one_shot", "steed", "ship"].includes(kind) || (kind === "hireling" && gold > 0);

/** A replay of a game stored by an earlier release calls every card a Door. */
export const hasTreasureBack = ({ kind, deck }: CardInfo) =>
  deck === "treasure" || ["item", "one_shot", "treasure"].includes(kind);

/** Its type of character enhancer, such as "Class" or "Accent"; empty if it is not one. */
export const roleOf = (card: CardInfo): string =>
  ["race", "class", "character"].includes(card.kind) ? kindOf(card).label : "";

/** Steeds, Ships, Vehicles and Hirelings. */
export const isRetinue = ({ kind }: CardInfo) => ["steed", "ship", "hireling"].includes(kind);

const SLOTS: Record<Slot, string> = {
  "": "",
  headgear: "Headgear",
  armor: "Armor",
  footgear: "Footgear",
  "1 hand": "1 Hand",
  "2 hands": "2 Hands",
};

export function cornerFigure(card: CardInfo): string {
  if (card.kind === "monster") return String(card.level);
  return card.bonus ? signed(card.bonus) : card.badge.replace("-", "−");
}

/** Such as "2 Hands", "Big" and "Fire". */
export function traits({ slot, big, tags, stacks, manual }: CardInfo): string[] {
  const words = [SLOTS[slot], big ? "Big" : "", ...tags, ...stacks, stacks.length ? "Stacking" : ""];
  if (manual?.length) words.push("Manual");
  return [...new Set(words)].filter(Boolean);
}

const TINTS = ["#fff5dc", "#ffe08a", "#ffd0b0", "#d6f5a8", "#ffc9dc", "#d4ecff", "#ffffff"];

/** A pastel for the glyph, the same wherever the card shows. */
export function tint(card: CardInfo): string {
  return TINTS[[...card.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS.length];
}
