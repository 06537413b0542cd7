import type { FullMove } from "./defaults.ts";
import { act } from "./link.ts";
import { closeSheet, openSheet } from "./ui.ts";

/** Makes a move and, if it stands, puts away what is open. */
export async function finish(move: FullMove): Promise<void> {
  if (await act(move)) closeSheet();
}

/** Makes a move, first asking for its cards if it has a selection. */
export function begin(move: FullMove): void {
  if (move.pick) openSheet({ kind: "pay", move });
  else finish(move);
}

export const toggled = (cards: number[], card: number): number[] =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
