// The board's rooms, links and ways, in words.

import { cardInfo, me } from "../state/game.ts";
import { type Crossing, NONE, type Pile, type Route, type Standee } from "../wire.ts";
import { isPortal, linkName, roomAt, SEARCHED } from "../words/dungeon.ts";
import { capital, count, gold, listed, object, whose } from "../words/phrases.ts";
import { COMPASS, isLink, SIDES, sidesOf } from "./grid.ts";
import { linkAt, matchesOf, pileAt, seatsAt, standeesAt, wayTo } from "./layout.ts";

/** An empty place is named for a room beside it. */
export function roomName(place: number): string {
  const room = roomAt(place);
  if (room) return cardInfo(room.card).name;
  const beside = [0, 1, 2, 3].filter((side) => roomAt(place - 2 * SIDES[side]));
  const side = beside.find((side) => linkAt(place - SIDES[side])?.face !== "wall") ?? beside[0];
  return side === undefined
    ? "Unexplored"
    : `Unexplored, ${COMPASS[side]} of ${roomName(place - 2 * SIDES[side])}`;
}

function linkTitle(place: number): string {
  const [first, second] = sidesOf(place);
  const from = roomAt(first) ? first : second;
  const where = roomAt(first) && roomAt(second)
    ? `between ${roomName(first)} and ${roomName(second)}`
    : `${COMPASS[SIDES.indexOf(place - from)]} of ${roomName(from)}`;
  return capital(`${linkName(linkAt(place)!.face)} ${where}`);
}

export const placeName = (place: number) => isLink(place) ? linkTitle(place) : roomName(place);

/** The places that a jump into this Portal can come out in. */
export const exitsOf = (link: number) => [...new Set(matchesOf(link).flatMap(sidesOf))];

export function portalNote(place: number): string {
  const link = linkAt(place)!;
  if (!isPortal(link.face)) return "";
  const exits = exitsOf(place);
  const known = exits.filter(roomAt).map(roomName);
  const unknown = exits.length - known.length;
  const leads = exits.length
    ? `Leads to ${listed([...known, ...unknown ? [count(unknown, "unexplored room")] : []])}.`
    : "It has no match yet, so it is only a passage.";
  return `${leads} Its other face is ${isPortal(link.back) ? link.back : `a ${linkName(link.back)}`}.`;
}

function crossed({ link, exit }: Crossing): string {
  const [way, out] = [linkAt(link)!.face, linkAt(exit)?.face];
  if (!out) return `the ${linkName(way)}`;
  return `the ${linkName(way)} and out of ${way === out ? "another" : `a ${out} one`}`;
}

export const ENDS = { "": "", fight: "A fight waits.", explore: "Explore and fight.", boss: "The Boss waits!" };

export function routeNote({ cost, steps, ends }: Route): string {
  const legs = steps.map((step, at) =>
    crossed(step) + (at < steps.length - 1 ? ` to ${roomName(step.to)}` : "")
  );
  return `${count(cost, "Move")}: through ${legs.join(", then ")}. ${ENDS[ends]}`.trim();
}

export function standeeNote({ owner, ignores }: Standee): string {
  const colour = owner === NONE ? "Nobody’s colour." : capital(`${whose(owner)} colour.`);
  return ignores.length ? `${colour} It ignores ${listed(ignores.map(object))}.` : colour;
}

export const pileNote = ({ cards, gold: amount }: Pile) =>
  listed([...cards.map((card) => cardInfo(card).name), ...amount ? [gold(amount)] : []]);

/** Who and what is in a room. */
export function contents(place: number): string[] {
  const [seats, pile, searched] = [seatsAt(place), pileAt(place), roomAt(place)?.searched];
  return [
    ...standeesAt(place).map(({ card, strength, ignores }) =>
      `${cardInfo(card).name}, strength ${strength}${ignores.includes(me.value) ? ", ignores you" : ""}.`
    ),
    seats.length ? `Here: ${listed(seats.map(object))}.` : "",
    pile ? `Dropped: ${pileNote(pile)}.` : "",
    searched ? `${SEARCHED[searched]}.` : "",
  ].filter(Boolean);
}

/** All that a screen reader is told of a place. */
export function spokenPlace(place: number): string {
  const way = wayTo(place);
  const offer = !way ? "" : way.route ? `Walk here for ${routeNote(way.route)}` : "Choose this.";
  const notes = isLink(place) ? [portalNote(place)] : contents(place);
  return [`${placeName(place)}.`, offer, ...notes].filter(Boolean).join(" ");
}
