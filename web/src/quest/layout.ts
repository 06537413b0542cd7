// Look-ups into the board. Valid at a Quest table.

import { computed, signal } from "@preact/signals";
import { paused } from "../state/company.ts";
import type { FullMove } from "../state/defaults.ts";
import { me, movesOf, view } from "../state/game.ts";
import { NONE, type Route } from "../wire.ts";
import { isLink } from "./grid.ts";

export const board = computed(() => view.value.board!);

/** The room or link that the mouse, a finger or the keyboard is asking about. */
export const pointed = signal(NONE);

export const myPlace = () => board.value.pawns[me.value]?.place ?? NONE;
export const linkAt = (place: number) => board.value.links.find((link) => link.place === place);
export const pileAt = (place: number) => board.value.piles.find((pile) => pile.place === place);
export const standeesAt = (place: number) => board.value.standees.filter((each) => each.place === place);

export const matchesOf = (place: number) =>
  board.value.portals.find((portal) => portal.place === place)?.matches ?? [];

export const seatsAt = (place: number) =>
  board.value.pawns.flatMap((pawn, seat) => pawn.place === place ? [seat] : []);

export interface Way {
  move: FullMove;
  /** None for the answer to a question. */
  route?: Route;
}

/** The moves that lead to each place, or pick it. A tap makes the first, which is the cheapest. */
export const ways = computed(() => {
  const walks = movesOf("walk").map((move, at) => ({ move, route: board.value.routes[at] }));
  const answers = movesOf("choose").filter((move) => move.place !== NONE).map((move) => ({ move }));
  return Map.groupBy<number, Way>(paused.value ? [] : [...walks, ...answers], (way) => way.move.place);
});

export const wayTo = (place: number): Way | undefined => ways.value.get(place)?.[0];

/** The rooms, and the empty places that a link opens on or that a move names. */
export const spots = computed(() => {
  const { rooms, frontier } = board.value;
  const named = [...ways.value.keys()].filter((place) => !isLink(place));
  return [...new Set([...rooms.map((room) => room.place), ...frontier, ...named])].toSorted((a, b) => a - b);
});
