// Which part of the board is in sight. It follows the action until the player takes it over.

import { signal } from "@preact/signals";
import { compact } from "../state/ui.ts";
import { type Box, boxOf, type Point, ROOM_PX } from "./grid.ts";
import { spots } from "./layout.ts";

/** The Entrance is at `x`, `y` in the window. A move that the player's own hand makes does not glide. */
export const camera = signal({ x: 0, y: 0, zoom: 1, glides: false });

/** What the player has set, which following leaves alone. */
export const taken = signal({ pan: false, zoom: false });

const ZOOM = { least: .15, most: 1.6 };
/** Following starts at `most`, shrinks to `usual` to show the whole dungeon, and to `least` for the action. */
const FRAMING = { compact: { least: .54, usual: .6, most: .75 }, wide: { least: .62, usual: .76, most: 1.05 } };

/** The part of the window that nothing lies over. */
let clearing: Box = { left: 0, top: 0, right: 0, bottom: 0 };
export const setClearing = (box: Box) => void (clearing = box);
export const theClearing = () => clearing;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

const fitting = (box: Box) =>
  Math.min(
    (clearing.right - clearing.left) / (box.right - box.left),
    (clearing.bottom - clearing.top) / (box.bottom - box.top),
  );

/** The offset nearest to `now` at which one span holds the other, whichever is the longer. */
function nested(now: number, from: number, to: number, start: number, end: number): number {
  const [one, other] = [start - from, end - to];
  return clamp(now, Math.min(one, other), Math.max(one, other));
}

function holding(at: Point, zoom: number, box: Box): Point {
  return {
    x: nested(at.x, box.left * zoom, box.right * zoom, clearing.left, clearing.right),
    y: nested(at.y, box.top * zoom, box.bottom * zoom, clearing.top, clearing.bottom),
  };
}

const centring = (zoom: number, box: Box): Point => ({
  x: (clearing.left + clearing.right - (box.left + box.right) * zoom) / 2,
  y: (clearing.top + clearing.bottom - (box.top + box.bottom) * zoom) / 2,
});

const middle = () => centring(0, clearing);

function zoomedAbout(pivot: Point, zoom: number): Point {
  const now = camera.peek();
  const factor = zoom / now.zoom;
  return { x: pivot.x + (now.x - pivot.x) * factor, y: pivot.y + (now.y - pivot.y) * factor };
}

/** Some of the dungeon always stays in sight. */
function steer({ x, y }: Point, zoom: number, glides: boolean): void {
  const whole = boxOf(spots.peek());
  const kept = ROOM_PX * zoom;
  camera.value = {
    x: clamp(x, clearing.left + kept - whole.right * zoom, clearing.right - kept - whole.left * zoom),
    y: clamp(y, clearing.top + kept - whole.bottom * zoom, clearing.bottom - kept - whole.top * zoom),
    zoom,
    glides,
  };
}

export function panBy(dx: number, dy: number, glides = false): void {
  const { x, y, zoom } = camera.peek();
  if (!taken.peek().pan) taken.value = { ...taken.peek(), pan: true };
  steer({ x: x + dx, y: y + dy }, zoom, glides);
}

export function zoomBy(factor: number, pivot?: Point): void {
  const zoom = clamp(camera.peek().zoom * factor, ZOOM.least, ZOOM.most);
  taken.value = { pan: true, zoom: true };
  steer(zoomedAbout(pivot ?? middle(), zoom), zoom, !pivot);
}

/** It is only a look: the next time that the camera follows, it zooms back in. */
export function showAll(): void {
  const whole = boxOf(spots.peek());
  const zoom = clamp(fitting(whole), ZOOM.least, ZOOM.most);
  taken.value = { pan: true, zoom: false };
  steer(centring(zoom, whole), zoom, true);
}

/** Moves no further than it takes to show the place. */
export function reveal(place: number): void {
  const now = camera.peek();
  steer(holding(now, now.zoom, boxOf([place])), now.zoom, true);
}

/** Shows the first place, and as many of the others as can be seen at a size fit to tap. */
export function frame(places: number[], glides = true): void {
  const { least, usual, most } = FRAMING[compact.peek() ? "compact" : "wide"];
  const [whole, wanted] = [boxOf(spots.peek()), boxOf(places)];
  const zoom = taken.peek().zoom
    ? camera.peek().zoom
    : clamp(fitting(wanted), least, clamp(fitting(whole), usual, most));
  const [centre, near] = [centring(zoom, whole), holding(zoomedAbout(middle(), zoom), zoom, whole)];
  const start = {
    x: (whole.right - whole.left) * zoom <= clearing.right - clearing.left ? centre.x : near.x,
    y: (whole.bottom - whole.top) * zoom <= clearing.bottom - clearing.top ? centre.y : near.y,
  };
  const crowded = fitting(wanted) < zoom - .001;
  const best = holding(crowded ? centring(zoom, boxOf([places[0]])) : start, zoom, wanted);
  steer(holding(best, zoom, boxOf([places[0]])), zoom, glides);
}
