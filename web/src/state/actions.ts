import type { FullMove } from "./defaults.ts";
import { act } from "./link.ts";
import { closeSheet, openSheet, sheet } from "./ui.ts";

/** Makes a move and, if it stands, puts away what is open. */
export async function finish(move: FullMove): Promise<void> {
  const from = sheet.peek();
  // The move may have raised a question, whose sheet is open by now.
  if (await act(move) && sheet.peek() === from) closeSheet();
}

/** Makes a move, first asking for its cards if it has a selection. */
export function begin(move: FullMove): void {
  if (move.pick) openSheet({ kind: "pay", move });
  else finish(move);
}

export const toggled = (cards: number[], card: number): number[] =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
