// Each seat's chance of winning. The server works it out from the file, and keeps neither.

import { signal } from "@preact/signals";
import type { Problem, Prospects, TurningPoint } from "../wire.ts";
import type { Film } from "./film.ts";

export interface Turning extends TurningPoint {
  frame: number;
}

export interface Outlook {
  /** For each frame, by seat, in thousandths. */
  chances: number[][];
  turnings: Turning[];
}

/** Null while it is being worked out; or else why there is none. */
export const outlook = signal<Outlook | string | null>(null);
let asked: Film | undefined;

function fitted({ standings, turning_points }: Prospects, { frames }: Film): Outlook {
  let next = 0;
  const chances = frames.map(({ step }) => {
    while (standings[next + 1]?.step <= step) next++;
    return standings[next].chances;
  });
  const turnings = turning_points.map((it) => ({ ...it, frame: frames.findIndex(({ step }) => step >= it.step) }));
  return { chances, turnings: turnings.filter(({ frame }) => frame >= 0) };
}

async function fetched(film: Film): Promise<Outlook | string> {
  try {
    const reply = await fetch("/api/prospects", { method: "POST", body: film.file });
    return reply.ok ? fitted(await reply.json(), film) : (await reply.json() as Problem).reason;
  } catch {
    return "The server does not answer.";
  }
}

export async function assess(film: Film): Promise<void> {
  asked = film;
  outlook.value = null;
  const found = await fetched(film);
  if (asked === film) outlook.value = found;
}

/** Nothing short of the end is called certain. */
export function percent(thousandths: number): string {
  const sure = thousandths === 0 || thousandths === 1000;
  return `${sure ? thousandths / 10 : Math.max(1, Math.min(99, Math.round(thousandths / 10)))}%`;
}
