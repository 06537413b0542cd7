// What is said of the Seals.

import { cardInfo, me, view } from "../state/game.ts";
import type { SealsView } from "../wire.ts";
import { count, listed, object, signed } from "./phrases.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "Seventh"];

export const nthSeal = (nth: number) => `the ${ORDINALS[nth - 1] ?? "next"} Seal`;

export const stillShut = (seals: SealsView) => seals.last - seals.open.length;
export const endedBySeals = () => !!view.value.seals && stillShut(view.value.seals) <= 0;

/** Empty until the end is near. */
export const warning = (shut: number): string =>
  ["The world has ended.", "One more ends the game!", "Two more end the game."][shut] ?? "";

/** What a Seal does while it is on top. A text that does not mark that part is given whole. */
export const lastingRule = (card: number): string =>
  cardInfo(card).rules.replace(/When opened\b.*?(?=While on top)/is, "")
    .replace(/While on top,\s+(.)/g, (_, first) => first.toUpperCase());

/** Such as "you and Bonk". */
function leadersNamed({ leaders, bonuses }: SealsView): string {
  if (leaders.length === bonuses.length) return "everyone";
  return listed(leaders.toSorted((a, b) => +(b === me.value) - +(a === me.value)).map(object));
}

export function sealsAloud(seals: SealsView): string {
  const { open, last, leaders, bonuses } = seals;
  const top = open.at(-1);
  if (view.value.phase === "over") return `${open.length} of ${count(last, "Seal")} open.`;
  return [
    `${open.length} of ${count(last, "Seal")} open.`,
    warning(stillShut(seals)),
    top !== undefined && `Monsters get ${signed(open.length)}. ${cardInfo(top).name}: ${lastingRule(top)}`,
    `If the last opened now, ${leadersNamed(seals)} would win, with ${signed(bonuses[leaders[0]])}.`,
  ].filter(Boolean).join(" ");
}
