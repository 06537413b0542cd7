// The icon set is megabytes, so each icon is fetched when it is first drawn.

import { signal } from "@preact/signals";
import type { Icons } from "../wire.ts";
import { call } from "./api.ts";

const BATCH = 100;
const bodies = signal(new Map<string, string | undefined>());
const asked = new Set<string>();
let wanted: string[] = [];

export function keepIcons(icons: Record<string, string | undefined>): void {
  bodies.value = new Map([...bodies.peek(), ...Object.entries(icons)]);
}

function fetchWanted(): void {
  const all = wanted;
  wanted = [];
  for (let at = 0; at < all.length; at += BATCH) {
    const names = all.slice(at, at + BATCH);
    call<Icons>("GET", `workshop/icons?names=${names.join(",")}`).then(
      ({ icons }) => keepIcons({ ...Object.fromEntries(names.map((name) => [name, undefined])), ...icons }),
      () => names.forEach((name) => asked.delete(name)),
    );
  }
}

/** Empty while it is on its way, and undefined if there is no such icon. */
export function findIcon(name: string): string | undefined {
  if (!/^[a-z\d-]{1,60}$/.test(name)) return undefined;
  if (bodies.value.has(name)) return bodies.value.get(name);
  if (!asked.has(name) && wanted.push(name) === 1) setTimeout(fetchWanted, 20);
  asked.add(name);
  return "";
}
