// Dragging, pinching and the wheel.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { NONE } from "../wire.ts";
import { panBy, zoomBy } from "./camera.ts";
import type { Point } from "./grid.ts";
import { pointed } from "./layout.ts";

export const dragging = signal(false);

/** A press that moves less than this is a tap. */
const SLOP_PX = 8;
const WHEEL = { rate: .002, pinchRate: .01, linePx: 30 };

function within(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function handlers() {
  const fingers = new Map<number, Point>();
  let dragged = false;

  function lift(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    if (!fingers.size) dragging.value = false;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button) return;
      if (event.isPrimary) fingers.clear();
      dragged = fingers.size > 0;
      fingers.set(event.pointerId, within(event));
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), within(event)];
      if (!event.buttons) return lift(event);
      if (!from || (!dragged && apart(from, to) < SLOP_PX)) return;
      dragged = dragging.value = true;
      pointed.value = NONE;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return panBy(to.x - from.x, to.y - from.y);
      panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
      const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      zoomBy(Math.max(1, apart(to, other)) / Math.max(1, apart(from, other)), between);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    // Letting go of a drag must not walk anywhere. A key's click has no `detail`.
    onClickCapture(event: MouseEvent) {
      if (dragged && event.detail) event.stopPropagation();
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const scale = event.deltaMode ? WHEEL.linePx : 1;
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return panBy(-event.deltaX * scale, 0);
      // A touchpad's pinch comes as a wheel with Ctrl held.
      zoomBy(Math.exp(-event.deltaY * scale * (event.ctrlKey ? WHEEL.pinchRate : WHEEL.rate)), within(event));
    },
  };
}

/** The props of the board's window. */
export const useGestures = () => useMemo(handlers, []);
