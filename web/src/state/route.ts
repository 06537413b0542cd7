import { signal } from "@preact/signals";

/** The path in the address bar. */
export const path = signal(location.pathname);

addEventListener("popstate", () => path.value = location.pathname);

export function visit(to: string): void {
  history.pushState(null, "", to);
  path.value = to;
  scrollTo(0, 0);
}

/** Goes to a table, or with an empty name to the first screen. */
export const goTo = (table: string) => visit(table ? `/t/${table}` : "/");

/** Goes to a table from a page that Back should not return to. */
export function replaceWith(table: string): void {
  history.replaceState(null, "", `/t/${table}`);
  path.value = location.pathname;
}
