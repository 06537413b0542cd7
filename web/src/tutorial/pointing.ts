// Which thing on the screen brings the learner one tap nearer to the move that the coach asks for.

import { type FullMove, fullMove } from "../state/defaults.ts";
import { cardInfo } from "../state/game.ts";
import { sheet, zoomed } from "../state/ui.ts";
import { type Coach, NONE, type Spot } from "../wire.ts";
import { moveLabel } from "../words/moveLabel.ts";
import { shortName } from "../words/phrases.ts";

const SPOTS: Record<Spot, string> = { "": "", rivals: ".wall .seat", totals: ".side.foes", wait: ".ring" };

/** The button that opens a sheet, for the moves that are made on one. */
const SHEETS: Partial<Record<FullMove["kind"], string>> = {
  trouble: "trouble",
  ask: "help",
  sell: "sell",
  choose: "question",
  give: "question",
};

const all = (root: ParentNode, selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
const first = (root: ParentNode, selector: string) => all(root, selector).at(0);
const saying = (found: HTMLElement[], text: string) => found.find((it) => it.textContent?.includes(text));
const pressed = (pick: HTMLElement) => pick.getAttribute("aria-pressed") === "true";

export const topLayer = () => all(document, "dialog[open]").at(-1);

function onSheet(layer: HTMLElement, move: FullMove): HTMLElement | undefined {
  const rival = move.seat === NONE ? undefined : saying(all(layer, ".choices .pick"), shortName(move.seat));
  if (rival && !pressed(rival)) return rival;
  const names = (move.kind === "trouble" ? [move.card] : move.cards).map((card) => cardInfo(card).name);
  const picks = all(layer, ".picker .pick");
  const wanted = (pick: HTMLElement) => names.some((name) => pick.textContent?.includes(name));
  return picks.find((pick) => wanted(pick) && !pressed(pick)) ??
    picks.find((pick) => !wanted(pick) && pressed(pick)) ??
    all(layer, ".below > .buttons > .button").at(-1);
}

function inLayer(layer: HTMLElement, move: FullMove): HTMLElement | undefined {
  if (zoomed.peek() !== NONE) {
    return zoomed.peek() === move.card ? saying(all(layer, "button.move"), moveLabel(move)) : undefined;
  }
  if (move.kind === "accept") return first(layer, ".offer .yes");
  return sheet.peek()?.kind === SHEETS[move.kind] ? onSheet(layer, move) : undefined;
}

function onTable(move: FullMove): HTMLElement | undefined {
  if (move.kind === "accept") return first(document, ".offer .yes");
  if (move.kind === "sell") return saying(all(document, ".extras button"), "Sell");
  if (move.kind === "play") return first(document, `.hand [data-card="${move.card}"]`);
  return first(document, `[data-action="${SHEETS[move.kind] ?? move.kind}"]`);
}

/** What to press next. From a card or a sheet that leads nowhere, that is the way out. */
export function nextPress(coach: Coach): HTMLElement | undefined {
  if (!coach.text) return;
  if (!coach.move) return first(document, ".coach .onward");
  const move = fullMove(coach.move);
  const layer = topLayer();
  if (!layer) return onTable(move);
  return inLayer(layer, move) ?? first(layer, ".close") ?? saying(all(layer, "button"), "Close");
}

/** What the coach is talking about. */
export const subjects = (coach: Coach) => coach.spot && !topLayer() ? all(document, SPOTS[coach.spot]) : [];
