// The game, packs and house rules that the home page will deal.

import { signal } from "@preact/signals";
import { gameOf, isFromWorkshop } from "../lobby/Variants.tsx";
import { menuFor, type Variant } from "../state/deal.ts";
import { profile, stored } from "../state/stored.ts";
import { notify } from "../state/ui.ts";
import type { Menu } from "../wire.ts";

/** `basis` is what the server offered then. One started with other packs or rules has the say again. */
const remembered = stored("variant", { basis: "", packs: [] as string[], rules: [] as string[] });

/** `usual` is the server's level then. One started with another has the say again. */
const level = stored("level", { usual: "", bot: "" });

export const menu = signal<Menu | null>(null);
let basis = "";
let latest = 0;
let asking: Promise<void> = Promise.resolve();

/** How many bots a game can be dealt against. Until the server has answered, it is taken for the card game. */
export function botCounts(shown = menu.value): number[] {
  const { fewest, most } = shown ? gameOf(shown) : { fewest: 3, most: 6 };
  return Array.from({ length: most - fewest + 1 }, (_, at) => fewest - 1 + at);
}

/** The nearest to the remembered number, which stays as it is for the other game. */
export function bots(shown = menu.value): number {
  const counts = botCounts(shown);
  return Math.max(counts[0], Math.min(counts.at(-1)!, profile.value.bots));
}

export function botLevel(): string | undefined {
  const { usual, bot } = level.value;
  const offered = usual === menu.value?.usual_bot && menu.value.bots.some(({ name }) => name === bot);
  return offered ? bot : menu.value?.usual_bot;
}

export const chooseLevel = (bot: string) => level.value = { usual: menu.peek()!.usual_bot, bot };

/** `before` is the choice to go back to, if the server refuses the remembered one. */
async function ask(turn: number, before?: Menu): Promise<void> {
  const usual = await menuFor({});
  if (typeof usual === "string") return;
  const offered = usual.packs.filter((pack) => !isFromWorkshop(pack));
  basis = JSON.stringify([offered.map(({ name }) => name), usual.chosen_packs, usual.chosen_rules]);
  const { packs, rules } = remembered.peek();
  const wanted = remembered.peek().basis === basis
    ? { ...usual, chosen_packs: packs, chosen_rules: rules }
    : usual;
  const answer = await quote(wanted);
  const fallback = typeof answer === "string" ? await quote(before ?? usual) : answer;
  if (turn !== latest) return;
  const shown = menu.value = typeof fallback === "string" ? usual : fallback;
  if (typeof answer === "string" && before) {
    remembered.value = { basis, packs: shown.chosen_packs, rules: shown.chosen_rules };
    notify(answer);
  }
}

const quote = (wanted: Menu) =>
  menuFor({ packs: wanted.chosen_packs, rules: wanted.chosen_rules, seats: bots(wanted) + 1 });

export function refreshMenu(): void {
  asking = ask(++latest);
}

export function choose(packs: string[], rules: string[]): void {
  if (!packs.length) return notify("Pick at least one pack: add another before you take this one out.");
  const before = menu.peek()!;
  remembered.value = { basis, packs, rules };
  menu.value = { ...before, chosen_packs: packs, chosen_rules: rules };
  asking = ask(++latest, before);
}

/** What the page shows as chosen, once it knows. */
export async function variant(): Promise<Variant> {
  await asking;
  return { packs: menu.peek()?.chosen_packs, rules: menu.peek()?.chosen_rules, bots: bots(), bot: botLevel() };
}
