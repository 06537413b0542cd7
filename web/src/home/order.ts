// The packs and house rules that the home page will deal.

import { signal } from "@preact/signals";
import { menuFor, type Variant } from "../state/deal.ts";
import { profile, stored } from "../state/stored.ts";
import { notify } from "../state/ui.ts";
import type { Menu } from "../wire.ts";

/** `basis` is what the server offered then. One started with other packs or rules has the say again. */
const remembered = stored("variant", { basis: "", packs: [] as string[], rules: [] as string[] });

export const menu = signal<Menu | null>(null);
let basis = "";
let latest = 0;
let asking: Promise<void> = Promise.resolve();

async function ask(turn: number): Promise<void> {
  const seats = profile.peek().bots + 1;
  let answer = await menuFor({ seats });
  if (typeof answer === "string") return;
  basis = JSON.stringify([answer.packs.map(({ name }) => name), answer.chosen_packs, answer.chosen_rules]);
  const { packs, rules } = remembered.peek();
  if (remembered.peek().basis === basis) {
    const wanted = await menuFor({ packs, rules, seats });
    if (typeof wanted !== "string") answer = wanted;
  }
  if (turn === latest) menu.value = answer;
}

export function refreshMenu(): void {
  asking = ask(++latest);
}

export function choose(packs: string[], rules: string[]): void {
  if (!packs.length) return notify("Pick at least one pack: add another before you take this one out.");
  remembered.value = { basis, packs, rules };
  menu.value = { ...menu.peek()!, chosen_packs: packs, chosen_rules: rules };
  refreshMenu();
}

/** What the page shows as chosen, once it knows. */
export async function variant(): Promise<Variant> {
  await asking;
  return { packs: menu.peek()?.chosen_packs, rules: menu.peek()?.chosen_rules };
}
