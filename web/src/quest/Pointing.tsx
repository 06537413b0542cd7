// What the pointed-at place shows: the way there or a Portal's matches, and a few words.

import { cardInfo } from "../state/game.ts";
import { NONE } from "../wire.ts";
import { roomAt } from "../words/dungeon.ts";
import { contents, placeName, portalNote, routeNote } from "./describe.ts";
import { isLink, pointOf } from "./grid.ts";
import { linkAt, matchesOf, myPlace, pointed, spots, wayTo } from "./layout.ts";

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

/** It keeps to a corner, so as not to hide the way. It repeats what the place's button tells a screen reader. */
export function Tip() {
  const place = pointed.value;
  if (!(isLink(place) ? linkAt(place) : spots.value.includes(place))) return null;
  const [room, route] = [roomAt(place), wayTo(place)?.route];
  const notes = isLink(place) ? [portalNote(place)] : [room ? cardInfo(room.card).rules : "", ...contents(place)];
  return (
    <div class="board-tip" aria-hidden="true">
      <p class="num">{placeName(place)}</p>
      {route && <p class={route.ends ? "perilous" : "safe"}>{routeNote(route)}</p>}
      {notes.filter(Boolean).map((note) => <p key={note}>{note}</p>)}
    </div>
  );
}
