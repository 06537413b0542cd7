// Puts this tab's unsaved edits on top of a pack that may have been changed elsewhere.

import type { DraftCard } from "../wire.ts";
import { nameOf, type Value } from "./forms.ts";

/** A card that is absent is null. */
export type Version = DraftCard | null;

export interface Edit {
  id: number;
  mine: Version;
  /** What it started from, then whatever this tab has sent without hearing that it was saved. */
  known: Version[];
}

export const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

export interface Merged {
  card: Version;
  /** The other version, if both changed one thing, so that it can be kept too. */
  rival?: DraftCard;
  /** What the author must be told. */
  news?: string;
}

export function merge({ mine, known }: Edit, theirs: Version): Merged {
  if (same(mine, theirs) || known.some((version) => same(version, theirs))) return { card: mine };
  if (!mine) {
    return { card: theirs, news: `“${nameOf(theirs!)}” was changed elsewhere, so it has not been deleted.` };
  }
  if (!theirs) return { card: mine, news: `“${nameOf(mine)}” was deleted elsewhere. Your edit brought it back.` };
  const [base] = known;
  const values: Record<string, Value> = {};
  let clash = mine.table !== theirs.table;
  for (const key of new Set([...Object.keys(mine.values), ...Object.keys(theirs.values)])) {
    const [was, ours, other] = [base?.values[key], mine.values[key], theirs.values[key]];
    const value = same(ours, was) ? other : ours;
    if (value !== undefined) values[key] = value;
    const foreign = !same(other, ours) && !known.some((version) => same(version?.values[key], other));
    clash ||= foreign && !same(ours, was) && key !== "manual";
  }
  return clash ? { card: mine, rival: theirs } : { card: { ...mine, values } };
}
