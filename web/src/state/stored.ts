// What the browser remembers between visits.

import { type Signal, signal } from "@preact/signals";
import type { BotSpeed, NewTable, Seated } from "../wire.ts";

type Tokens = Record<string, string>;

/** A record kept in localStorage. A field that is missing or of the wrong type gets its default. */
export function stored<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `doorkick.${name}`;
  function read(): T {
    const record = { ...defaults };
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
      for (const field in defaults) {
        if (saved[field] !== null && typeof saved[field] === typeof defaults[field]) {
          record[field] = saved[field];
        }
      }
    } catch { /* Storage is blocked or garbled, so the defaults stand. */ }
    return record;
  }
  let lastRead = read();
  const value = signal(lastRead);
  value.subscribe((now) => {
    try {
      if (now !== lastRead) localStorage.setItem(key, JSON.stringify(now));
    } catch { /* The game goes on; it only cannot be resumed. */ }
  });
  // Otherwise this tab's next write would wipe out what another has stored, such as a seat's token.
  const refresh = () => value.value = lastRead = read();
  addEventListener("storage", (event) => event.key === key && refresh());
  addEventListener("pageshow", (event) => event.persisted && refresh());
  return value;
}

export function amend<T>(record: Signal<T>, changes: Partial<T>): void {
  record.value = { ...record.peek(), ...changes };
}

export const profile = stored<Required<Omit<NewTable, "lobby" | "packs" | "rules" | "author" | "bot">>>("profile", {
  name: "",
  sex: "male",
  avatar: "viking-head",
  bots: 3,
  pace: "relaxed",
});

export const preferences = stored("preferences", { sound: true, remarks: true, botSpeed: "normal" as BotSpeed });

/** The key to this browser's packs in the workshop; empty until it has been there. */
export const author = stored("author", { token: "", former: "" });

/** The tokens of the latest tables, and the table whose game is unfinished. */
export const seats = stored("seats", { open: "", tokens: {} as Tokens });

/** Kept apart from the seats, so that one browser can play in one window and be the big screen in another. */
export const screens = stored("screens", { tokens: {} as Tokens });

const TABLES_KEPT = 40;

function adding(tokens: Tokens, { table, token }: Seated): Tokens {
  return Object.fromEntries([...Object.entries(tokens).slice(1 - TABLES_KEPT), [table, token]]);
}

export function rememberSeat(place: Seated): void {
  seats.value = { open: place.table, tokens: adding(seats.peek().tokens, place) };
}

export function rememberScreen(place: Seated): void {
  screens.value = { tokens: adding(screens.peek().tokens, place) };
}

export function tokenIn(tokens: Tokens, table: string): string {
  return typeof tokens[table] === "string" ? tokens[table] : "";
}

export function offerToResume(table: string, offered: boolean): void {
  if (offered !== (seats.peek().open === table)) amend(seats, { open: offered ? table : "" });
}

export function forgetSeat(table: string, token: string): void {
  const without = ({ [table]: _, ...rest }: Tokens) => rest;
  if (screens.peek().tokens[table] === token) screens.value = { tokens: without(screens.peek().tokens) };
  if (seats.peek().tokens[table] !== token) return;
  amend(seats, { tokens: without(seats.peek().tokens) });
  offerToResume(table, false);
}
