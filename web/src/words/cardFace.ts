// How each kind of card is drawn and captioned.

import type { CardInfo, Kind, Slot } from "../wire.ts";
import { signed } from "./phrases.ts";

export const KINDS: Record<Kind, { label: string; look: string; glyph: string }> = {
  monster: { label: "Monster", look: "monster", glyph: "monster-grasp" },
  curse: { label: "Curse", look: "curse", glyph: "death-skull" },
  enhancer: { label: "Enhancer", look: "enhancer", glyph: "upgrade" },
  race: { label: "Race", look: "race", glyph: "person" },
  class: { label: "Class", look: "calling", glyph: "book-cover" },
  door: { label: "Trick", look: "trick", glyph: "sparkles" },
  item: { label: "Item", look: "item", glyph: "knapsack" },
  one_shot: { label: "One-shot", look: "one-shot", glyph: "sparkles" },
  treasure: { label: "Boon", look: "boon", glyph: "upgrade" },
};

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
export const traits = (card: CardInfo): string[] =>
  [SLOTS[card.slot], card.big ? "Big" : "", ...card.tags].filter(Boolean);

const TINTS = ["#fff5dc", "#ffe08a", "#ffd0b0", "#d6f5a8", "#ffc9dc", "#d4ecff", "#ffffff"];

/** A pastel for the glyph, the same wherever the card shows. */
export function tint(card: CardInfo): string {
  return TINTS[[...card.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS.length];
}
