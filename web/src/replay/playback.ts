// Where the replay stands. Each frame is handed to the page's own state, as a table would tell a spectator.

import { batch, computed, signal } from "@preact/signals";
import { takeWelcome } from "../state/game.ts";
import { peeked } from "../state/ui.ts";
import type { Welcome } from "../wire.ts";
import type { Film } from "./film.ts";

const SPECTATOR = 15;
const FRAME_MS = 900;
const EVENT_MS = 350;
const LONGEST_MS = 2800;
const SPEEDS = [1, 2, 4];

export const loaded = signal<Film | null>(null);
export const film = computed(() => loaded.value!);
export const at = signal(0);
export const frame = computed(() => film.value.frames[at.value]);
export const last = computed(() => film.value.frames.length - 1);
export const playing = signal(false);
export const speed = signal(SPEEDS[0]);

let timer: ReturnType<typeof setTimeout> | undefined;

function show(wanted: number): void {
  batch(() => {
    at.value = Math.max(0, Math.min(wanted, last.value));
    const { recording: { players, cards, icons }, events } = film.value;
    const view = { ...frame.value.table, seat: SPECTATOR, moves: [], waiting: [] };
    const update = { view, events: events.slice(0, frame.value.to), reasons: {}, clock: null };
    // The rest of a table's welcome is about live play, which the replay's screen does not draw.
    takeWelcome("replay", { players, cards, icons, update } as unknown as Welcome);
    peeked.value = null;
  });
}

function pause(): void {
  clearTimeout(timer);
  playing.value = false;
}

function runOn(): void {
  if (at.value === last.value) return pause();
  const { from, to } = frame.value;
  timer = setTimeout(() => {
    show(at.value + 1);
    runOn();
  }, Math.min(FRAME_MS + EVENT_MS * (to - from), LONGEST_MS) / speed.value);
}

export function load(next: Film): void {
  batch(() => {
    loaded.value = next;
    seek(0);
  });
}

export function seek(wanted: number): void {
  pause();
  show(wanted);
}

export function togglePlay(): void {
  if (playing.value) return pause();
  show(at.value === last.value ? 0 : at.value + 1);
  playing.value = true;
  runOn();
}

export const cycleSpeed = () => speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];

/** To the start of the next turn; or back to the start of this one, and from there of the one before. */
export function seekTurn(way: 1 | -1): void {
  const turns = film.value.frames.map(({ table }) => table.turn_number);
  if (way < 0) return seek(turns.indexOf(turns[Math.max(0, at.value - 1)]));
  const next = turns.findIndex((turn) => turn > turns[at.value]);
  seek(next < 0 ? last.value : next);
}
