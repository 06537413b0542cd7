// What a tap, the mouse and the keys do to a room or a link.

import { signal } from "@preact/signals";
import { act } from "../state/link.ts";
import { openSheet } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { frame, panBy, reveal, showAll, zoomBy } from "./camera.ts";
import { exitsOf, spokenPlace } from "./describe.ts";
import { follow } from "./following.ts";
import { dragging } from "./gestures.ts";
import { ENTRANCE, isLink, nearestTowards, pointOf, SIDES } from "./grid.ts";
import { myPlace, pointed, ways, wayTo } from "./layout.ts";

export const ZOOM_STEP = 1.3;
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** The place that has the keyboard's focus. */
const focused = signal(NONE);

/** Tab stops at one place on the board, and the arrows do the rest. */
function tabStop(): number {
  const [first] = ways.value.values();
  if (focused.value !== NONE) return focused.value;
  return first && !first[0].route ? first[0].move.place : myPlace() === NONE ? ENTRANCE : myPlace();
}

export function inspect(place: number): void {
  pointed.value = NONE;
  openSheet({ kind: "room", place });
}

function tap(place: number, event: MouseEvent): void {
  const way = wayTo(place);
  if (way) {
    pointed.value = NONE;
    act(way.move);
  } else if (isLink(place)) {
    pointed.value = place;
    frame([place, ...exitsOf(place)]);
  } // The second half of a double click on a lit room is not a wish to read it.
  else if (event.detail < 2) inspect(place);
}

/** The props of the button that stands for a place. */
export function touchable(place: number) {
  const leave = () => void (pointed.peek() === place && (pointed.value = NONE));
  return {
    "aria-label": spokenPlace(place),
    "data-place": place,
    tabIndex: tabStop() === place ? 0 : -1,
    onClick: (event: MouseEvent) => tap(place, event),
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      if (!isLink(place)) inspect(place);
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerType === "mouse" && !dragging.peek()) pointed.value = place;
    },
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && leave(),
    onFocus(event: FocusEvent) {
      if (!(event.currentTarget as Element).matches(":focus-visible")) return;
      pointed.value = focused.value = place;
      reveal(place);
    },
    onBlur() {
      focused.value = NONE;
      leave();
    },
  };
}

export function onBoardKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-place]")];
  const places = buttons.map((button) => Number(button.dataset.place));
  const here = places[buttons.indexOf(event.target as HTMLElement)] ?? tabStop();
  const side = ARROWS.indexOf(event.key);

  function arrow(): void {
    const { x, y } = pointOf(ENTRANCE + SIDES[side]);
    if (event.shiftKey) panBy(-x, -y, true);
    else buttons[places.indexOf(nearestTowards(here, side, places) ?? here)].focus();
  }

  const deeds: Record<string, () => void> = {
    "+": () => zoomBy(ZOOM_STEP),
    "=": () => zoomBy(ZOOM_STEP),
    "-": () => zoomBy(1 / ZOOM_STEP),
    "0": showAll,
    f: follow,
    i: () => !isLink(here) && inspect(here),
    Escape: () => pointed.value = NONE,
  };
  const deed = side >= 0 ? arrow : deeds[event.key];
  if (!deed) return;
  // In a replay, the same arrows would step through the game.
  event.stopPropagation();
  event.preventDefault();
  deed();
}
