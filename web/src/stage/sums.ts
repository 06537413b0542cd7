// A side's parts, gathered into the few terms that its sum shows.

import { useRef } from "preact/hooks";
import { inPlay, me } from "../state/game.ts";
import { NONE, type Part, type PartKind } from "../wire.ts";
import { capital, shortName, signed, whose } from "../words/phrases.ts";

export interface Term {
  key: string;
  label: string;
  /** The name that the label starts with, if any. It is what gets cut when there is no room. */
  owner: string;
  amount: number;
  counts: boolean;
  card: number;
  kind: PartKind;
}

export const labelOf = (part: Part) =>
  part.kind === "level" ? capital(`${whose(part.seat)} Level`) : part.label;

/** "+3" beside "3 Seals" would read as 33. */
function sealLabel([{ label, amount }, ...others]: Part[]): string {
  const name = label.replace(/^\d+ (?=Seals?$)/, "");
  return others.length ? `${name}, ${signed(amount)} each` : name;
}

/** Past `room` terms, what a seat's other cards in play add goes in with its gear. */
export function termsWithin(parts: Part[], room: number): Term[] {
  const terms = termsOf(parts);
  if (terms.length <= room) return terms;
  const folds = (part: Part) => part.kind === "ability" && part.counts && !!inPlay(part.card);
  const seats = parts.filter(folds).map((part) => part.seat);
  return termsOf(parts.map((part) => folds(part) ? { ...part, kind: "gear" } : part), seats);
}

/** The gear of the `mixed` seats holds more than Items. */
export function termsOf(parts: Part[], mixed: number[] = []): Term[] {
  // Gear is one term, but a piece that is void beside others that count is named.
  const isGear = ({ kind, seat, counts }: Part) =>
    kind === "gear" && (counts || !parts.some((it) => it.kind === kind && it.seat === seat && it.counts));
  const identity = (part: Part) =>
    isGear(part) ? [] : ["seal", "versus"].includes(part.kind) ? [part.label] : [part.card, part.label];
  const groups = Map.groupBy(parts, (part) => [part.kind, part.seat, part.counts, ...identity(part)].join());
  return [...groups].map(([key, group]) => {
    const [first] = group;
    const gear = isGear(first);
    return {
      key,
      kind: first.kind,
      label: gear
        ? capital(`${whose(first.seat)} ${mixed.includes(first.seat) ? "cards" : "gear"}`)
        : first.kind === "seal"
        ? sealLabel(group)
        : labelOf(first),
      owner: (gear || first.kind === "level") && first.seat !== me.value ? shortName(first.seat) : "",
      amount: group.reduce((sum, part) => sum + part.amount, 0),
      counts: first.counts,
      card: gear ? NONE : first.card,
    };
  });
}

/** The keys of the terms that came, or changed, in the latest change to either side. */
export function useNewest(terms: Term[]): string[] {
  const memory = useRef({ terms, newest: [] as string[] });
  const before = memory.current.terms;
  const changed = terms.filter((term) =>
    !before.some((old) => old.key === term.key && old.amount === term.amount)
  );
  memory.current = {
    terms,
    newest: changed.length ? changed.map((term) => term.key) : memory.current.newest,
  };
  return memory.current.newest;
}
