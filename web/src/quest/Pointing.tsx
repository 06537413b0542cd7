// What the pointed-at place shows: the way there or a Portal's matches, and a few words.

import { useLayoutEffect, useRef } from "preact/hooks";
import { cardInfo } from "../state/game.ts";
import { NONE } from "../wire.ts";
import { roomAt } from "../words/dungeon.ts";
import { camera, theClearing } from "./camera.ts";
import { contents, placeName, portalNote, routeNote } from "./describe.ts";
import { isLink, pointOf, ROOM_PX } from "./grid.ts";
import { linkAt, matchesOf, myPlace, pointed, spots, wayTo } from "./layout.ts";

const MARGIN_PX = 6;
const LINK_PX = 70;

const at = (place: number) => `${pointOf(place).x} ${pointOf(place).y}`;

function leap(from: number, to: number): string {
  const [a, b] = [pointOf(from), pointOf(to)];
  return `M${at(from)}Q${(a.x + b.x) / 2 + (b.y - a.y) / 5} ${(a.y + b.y) / 2 - (b.x - a.x) / 5} ${at(to)}`;
}

export function Trail() {
  const place = pointed.value;
  const steps = wayTo(place)?.route?.steps ?? [];
  const walked = steps.map(({ link, exit, to }) => `L${at(link)}${exit === NONE ? "" : `M${at(exit)}`}L${at(to)}`);
  const onFoot = steps.length ? `M${at(myPlace())}${walked.join("")}` : "";
  const leaps = [
    ...steps.filter(({ exit }) => exit !== NONE).map(({ link, exit }) => leap(link, exit)),
    ...matchesOf(place).map((match) => leap(place, match)),
  ].join("");
  if (!onFoot && !leaps) return null;
  return (
    <svg class="trail" aria-hidden="true">
      <path class="under" d={onFoot + leaps} />
      <path d={onFoot} />
      <path class="leaps" d={leaps} />
    </svg>
  );
}

/** It repeats what the place's button tells a screen reader. */
export function Tip() {
  const ref = useRef<HTMLDivElement>(null);
  const place = pointed.value;
  const { x, y, zoom } = camera.value;
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { left, top, right, bottom } = theClearing();
    const { offsetWidth: width, offsetHeight: height, style } = ref.current;
    const centre = { x: x + pointOf(place).x * zoom, y: y + pointOf(place).y * zoom };
    const reach = (isLink(place) ? LINK_PX : ROOM_PX + 30) / 2 * zoom;
    const [above, below] = [centre.y - reach - height, centre.y + reach];
    // It keeps off the side that the way comes from, or that the Portal leads to.
    const other = matchesOf(place)[0] ?? wayTo(place)?.route?.steps.at(-1)?.link ?? place;
    const goesBelow = above < top || (pointOf(other).y < pointOf(place).y && below + height < bottom);
    style.left = `${Math.max(left + MARGIN_PX, Math.min(right - width - MARGIN_PX, centre.x - width / 2))}px`;
    style.top = `${goesBelow ? below : above}px`;
  });
  if (!(isLink(place) ? linkAt(place) : spots.value.includes(place))) return null;
  const [room, route] = [roomAt(place), wayTo(place)?.route];
  const notes = isLink(place) ? [portalNote(place)] : [room ? cardInfo(room.card).rules : "", ...contents(place)];
  return (
    <div class="board-tip" ref={ref} aria-hidden="true">
      <p class="num">{placeName(place)}</p>
      {route && <p class={route.ends ? "perilous" : "safe"}>{routeNote(route)}</p>}
      {notes.filter(Boolean).map((note) => <p key={note}>{note}</p>)}
    </div>
  );
}
