// The cards, rooms and buttons that a move is made with.

import type { FullMove } from "../state/defaults.ts";
import { NONE } from "../wire.ts";
import { moveLabel } from "../words/moveLabel.ts";

/** The `data-action` of the button that leads to a kind of move, where it has another name. */
const ACTIONS: Partial<Record<FullMove["kind"], string>> = { ask: "help", choose: "question", give: "question" };

const ONLY_MENTIONED = ".log, .latest-line, .wall, .asking";

function onTable(move: FullMove): string[] {
  const cards = [move.card, move.partner, ...move.cards, ...move.playing].filter((card) => card !== NONE);
  return [
    ...cards.map((card) => `[data-card="${card}"]`),
    `[data-action="${ACTIONS[move.kind] ?? move.kind}"]`,
    `[data-does="${move.kind}"], [data-does="${move.kind} ${move.card}"]`,
    ...move.kind === "ask" || move.kind === "offer" ? ['[data-does="counter"]'] : [],
    `[data-place="${move.place}"]`,
  ];
}

const onSheet = (move: FullMove) => [
  ...[move.card, ...move.cards].map((card) => `[data-pick="${card}"]`),
  `[data-answer="${move.seat} ${move.option} ${move.place}"]`,
];

export function targets(move: FullMove, zoomed: number): HTMLElement[] {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1);
  const all = (selectors: string[]) => [...(layer ?? document).querySelectorAll<HTMLElement>(selectors.join())];
  if (!layer) return all(onTable(move)).filter((element) => !element.closest(ONLY_MENTIONED));
  if (zoomed === NONE) return all(onSheet(move));
  if (zoomed !== move.card) return [];
  return all(["button.move"]).filter((button) => button.textContent.includes(moveLabel(move)));
}
