// What the things on Quest's board are called.

import { view } from "../state/game.ts";
import type { LinkFace, Searched } from "../wire.ts";

/** The Monster Die's faces, from 1. The first four are also the seats' colours. */
export const DIE_COLOURS = ["red", "blue", "green", "yellow", "orange", "purple"];

export const dieColour = (pips: number) => DIE_COLOURS[pips - 1];

const ORDINARY: Record<string, string> = {
  open: "open passage",
  door: "door",
  locked: "locked door",
  hidden: "hidden door",
  wall: "wall",
};

export const isPortal = (face: LinkFace) => !(face in ORDINARY);
export const linkName = (face: string) => ORDINARY[face] ?? `${face} Portal`;

export interface LaidRoom {
  place: number;
  card: number;
  arrows: number[];
  searched: Searched;
}

export const laidRooms = () => (view.value.board?.rooms ?? []) as unknown as LaidRoom[];
export const roomAt = (place: number) => laidRooms().find((room) => room.place === place);
