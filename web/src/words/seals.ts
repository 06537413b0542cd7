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

/** Whether a sentence's condition, if it has one, rules it out with this many Seals open. */
function tooLate(sentence: string, open: number): boolean {
  const most = /if no Seal is open/i.test(sentence) ? 0 : sentence.match(/(\d+) or fewer Seals/i)?.[1];
  return most !== undefined && open > Number(most);
}

/** Read from the text, since a preview cannot tell what a die or a choice will do. */
export function mayOpenTheLast(text: string, seals: SealsView): boolean {
  let open = seals.open.length;
  for (const sentence of text.split(".")) {
    if (/\bopen a Seal/i.test(sentence) && !tooLate(sentence, open)) open++;
  }
  return stillShut(seals) > 0 && open >= seals.last;
}

export function lastSealWarning(seals: SealsView): string {
  const { bonuses, leaders } = seals;
  const mine = leaders.includes(me.value) ? "" : ` to your ${signed(bonuses[me.value])}`;
  return `This card can open the Seventh Seal and end the game. As it stands, ${leadersNamed(seals)} would win, ` +
    `with ${signed(bonuses[leaders[0]])}${mine}.`;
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
