// What the browser remembers between visits.

import { type Signal, signal } from "@preact/signals";
import type { BotSpeed, NewTable } from "../wire.ts";

/** A record kept in localStorage. A field that is missing or of the wrong type gets its default. */
export function stored<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `doorkick.${name}`;
  const start = { ...defaults };
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
    for (const field in defaults) {
      if (saved[field] !== null && typeof saved[field] === typeof defaults[field]) {
        start[field] = saved[field];
      }
    }
  } catch { /* Storage is blocked or garbled, so the defaults stand. */ }
  const value = signal(start);
  value.subscribe((now) => {
    try {
      if (now !== start) localStorage.setItem(key, JSON.stringify(now));
    } catch { /* The game goes on; it only cannot be resumed. */ }
  });
  return value;
}

export function amend<T>(record: Signal<T>, changes: Partial<T>): void {
  record.value = { ...record.peek(), ...changes };
}

export const profile = stored<Required<Omit<NewTable, "lobby">>>("profile", {
  name: "",
  sex: "male",
  avatar: "viking-head",
  bots: 3,
  pace: "relaxed",
});

export const preferences = stored("preferences", { sound: true, botSpeed: "normal" as BotSpeed });

/** The tokens of the latest tables, and the table whose game is unfinished. */
export const seats = stored("seats", { open: "", tokens: {} as Record<string, string> });

const TABLES_KEPT = 20;

export function rememberSeat(table: string, token: string): void {
  const kept = Object.entries(seats.peek().tokens).slice(1 - TABLES_KEPT);
  seats.value = { open: table, tokens: Object.fromEntries([...kept, [table, token]]) };
}

export function stopOffering(table: string): void {
  if (seats.peek().open === table) amend(seats, { open: "" });
}

export function forgetSeat(table: string, token: string): void {
  const { [table]: kept, ...tokens } = seats.peek().tokens;
  if (kept === token) amend(seats, { tokens });
}
