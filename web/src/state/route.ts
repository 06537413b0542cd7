import { signal } from "@preact/signals";

const here = () => location.pathname + location.search;

/** What the address bar says, from the first slash to any fragment. */
export const address = signal(here());

addEventListener("popstate", () => address.value = here());

export function visit(to: string): void {
  history.pushState(null, "", to);
  address.value = here();
  scrollTo(0, 0);
}

/** Moves on from a page that Back should not return to. */
export function redirect(to: string): void {
  history.replaceState(null, "", to);
  address.value = here();
  scrollTo(0, 0);
}

export const tablePath = (table: string) => `/t/${table}`;
export const screenPath = (table: string) => `/t/${table}?screen`;
export const replayPath = (table: string, game: number) => `/t/${table}/replays/${game}`;

/** Goes to a table, or with an empty name to the first screen. */
export const goTo = (table: string) => visit(table ? tablePath(table) : "/");
