// A side's parts, gathered into the few terms that its sum shows.

import { useRef } from "preact/hooks";
import { NONE, type Part, type PartKind } from "../wire.ts";
import { capital, signed, whose } from "../words/phrases.ts";

export interface Term {
  key: string;
  label: string;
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

export function termsOf(parts: Part[]): Term[] {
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
        ? capital(`${whose(first.seat)} gear`)
        : first.kind === "seal"
        ? sealLabel(group)
        : labelOf(first),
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
