// A recording, cut into the frames that the page steps through.

import { type FullEvent, fullEvent } from "../state/defaults.ts";
import type { TableView } from "../wire.ts";
import { canTell } from "../words/story.ts";
import { type Recording, ReplayError, type Step } from "./file.ts";

const MOST_SEATS = 14;

export interface Frame {
  table: TableView;
  /** Its number among the recording's steps. */
  step: number;
  /** Its own events are those of the film from `from` up to `to`. */
  from: number;
  to: number;
}

export interface Film {
  recording: Recording;
  file: Blob;
  frames: Frame[];
  events: FullEvent[];
}

const isPass = (event: FullEvent) => event.kind === "pass" || event.kind === "ready";

/** What a frame with nothing to tell must change, to be worth a stop. */
const scene = (table: TableView) => `${table.phase} ${table.question?.kind}`;

function check({ players, cards, seed, seed_hash }: Recording, frames: Frame[]): boolean {
  const texts = [seed, seed_hash, ...players.map((it) => it.name), ...cards.map((it) => it.name)];
  return players.length > 0 && players.length <= MOST_SEATS && frames.length > 0 &&
    texts.every((text) => typeof text === "string") &&
    frames.every(({ table }) =>
      table.seats.length === players.length && table.seats.every((seat) => Number.isInteger(seat.level))
    );
}

/** A move that was taken back leaves the replay, as it left the table's log. */
function standing(steps: Step[]): [number, Step][] {
  const kept: [number, Step][] = [];
  for (const [number, step] of steps.entries()) {
    if (step.undo) kept.length = kept.findLastIndex(([, it]) => it.events?.length);
    else kept.push([number, step]);
  }
  return kept;
}

function cut(recording: Recording, file: Blob): Film | null {
  const frames: Frame[] = [];
  const events: FullEvent[] = [];
  for (const [number, step] of standing(recording.steps)) {
    // An event of a kind from a later release has no sentence here; the table still shows what it did.
    const told = (step.events ?? []).map(fullEvent).filter((event) => !isPass(event));
    const last = frames.at(-1);
    const table = step.table ?? last!.table;
    if (last && !told.length && scene(table) === scene(last.table)) continue;
    const from = events.length;
    for (const event of told) if (canTell(event.kind)) events.push(event);
    frames.push({ table, step: number, from, to: events.length });
  }
  return check(recording, frames) ? { recording, file, frames, events } : null;
}

export function develop(recording: Recording, file: Blob): Film {
  try {
    const film = cut(recording, file);
    if (film) return film;
  } catch {
    // A part that is missing, or of the wrong type, throws as it is read.
  }
  throw new ReplayError("This replay is damaged: part of the game is missing from it.");
}
