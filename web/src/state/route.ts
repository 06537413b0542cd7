import { signal } from "@preact/signals";

const read = () => /^\/t\/([\w-]+)/.exec(location.pathname)?.[1] ?? "";

/** The table that the address names; empty on the first screen. */
export const tableInAddress = signal(read());

addEventListener("popstate", () => tableInAddress.value = read());

export function goTo(table: string): void {
  history.pushState(null, "", table ? `/t/${table}` : "/");
  tableInAddress.value = table;
}
