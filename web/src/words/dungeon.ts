// What the things on Quest's board are called.

import { view } from "../state/game.ts";
import type { LinkFace } from "../wire.ts";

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

export const SEARCHED = { ransacked: "Ransacked", looted: "Looted Out" };

/** The letter that goes with a colour wherever it shows. */
export const initial = (colour: string) => colour[0].toUpperCase();

export const roomAt = (place: number) => view.value.board?.rooms.find((room) => room.place === place);

/** What the deck with the Door's back is called in this game. */
export const doorName = () => view.value.board ? "DxM card" : "Door";
