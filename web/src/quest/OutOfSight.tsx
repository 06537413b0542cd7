// At each edge of the board, how many lit places lie past it.

import { camera, panBy, theClearing } from "./camera.ts";
import { COMPASS, pointOf } from "./grid.ts";
import { ways } from "./layout.ts";

/** How far inside the edge a tap brings the furthest of them, at full size. */
const INSET_PX = 110;

export function OutOfSight() {
  const { x, y, zoom } = camera.value;
  const { left, top, right, bottom } = theClearing();
  const past = [...ways.value.keys()].map(pointOf).map((point) => {
    const [across, down] = [x + point.x * zoom, y + point.y * zoom];
    return [top - down, across - right, down - bottom, left - across];
  });
  return COMPASS.map((name, side) => {
    const hidden = past.map((each) => each[side]).filter((distance) => distance > 0);
    if (!hidden.length) return null;
    const span = side % 2 ? right - left : bottom - top;
    const shift = Math.min(span * .7, Math.max(...hidden) + INSET_PX * zoom) * (side === 0 || side === 3 ? 1 : -1);
    return (
      <button
        key={name}
        type="button"
        class={`out-of-sight to-${name}`}
        tabIndex={-1}
        aria-label={`${hidden.length} more to the ${name}`}
        onClick={() => side % 2 ? panBy(shift, 0, true) : panBy(0, shift, true)}
      >
        <span class="num">+{hidden.length}</span>
      </button>
    );
  });
}
