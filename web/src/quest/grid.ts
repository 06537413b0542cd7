// Where places lie on the board, in pixels at full size. The Entrance's middle is the origin.

const ROW = 1000;
export const ENTRANCE = 500 * ROW + 500;

/** From a room to each of its links, clockwise from the north. The next room is twice as far. */
export const SIDES = [-ROW, 1, ROW, -1];
export const COMPASS = ["north", "east", "south", "west"];

export const ROOM_PX = 164;
const STEP_PX = 98;

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const pointOf = (place: number): Point => ({
  x: (place % ROW - ENTRANCE % ROW) * STEP_PX,
  y: (Math.floor(place / ROW) - Math.floor(ENTRANCE / ROW)) * STEP_PX,
});

export function positioned(place: number) {
  const { x, y } = pointOf(place);
  return { left: `${x}px`, top: `${y}px` };
}

/** Whether a link joins a room to the one south of it. */
export const runsDown = (link: number) => Math.floor(link / ROW) % 2 === 1;
export const isLink = (place: number) => runsDown(place) || place % 2 === 1;
export const sidesOf = (link: number) => runsDown(link) ? [link - ROW, link + ROW] : [link - 1, link + 1];

/** What holds these places, with the links and labels around them. */
export function boxOf(places: number[]): Box {
  const points = places.map(pointOf);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const reach = STEP_PX + 12;
  return {
    left: Math.min(...xs) - reach,
    top: Math.min(...ys) - reach,
    right: Math.max(...xs) + reach,
    bottom: Math.max(...ys) + reach,
  };
}

/** The nearest of the places that lie towards a side, favouring those straight ahead. */
export function nearestTowards(from: number, side: number, places: number[]): number | undefined {
  const [start, way] = [pointOf(from), pointOf(ENTRANCE + SIDES[side])];
  const effort = (place: number) => {
    const [dx, dy] = [pointOf(place).x - start.x, pointOf(place).y - start.y];
    const ahead = dx * way.x + dy * way.y;
    return ahead > 0 ? ahead + 3 * Math.abs(dx * way.y + dy * way.x) : Infinity;
  };
  return places.filter((place) => effort(place) < Infinity).toSorted((a, b) => effort(a) - effort(b))[0];
}
