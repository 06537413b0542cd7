// Keeps the server's reading of a card up to date while it is typed.

import { useEffect, useRef, useState } from "preact/hooks";
import type { CardReport, DraftCard } from "../wire.ts";
import { reasonOf } from "./api.ts";
import { useBench } from "./bench.ts";
import { asText } from "./forms.ts";
import { toPoints } from "./sentences.ts";

const PAUSE_MS = 60;

export interface Caret {
  key: string;
  cursor: number;
}

export interface Reading {
  card: DraftCard;
  key: string;
  report: CardReport;
}

/** One request is out at a time. The texts in `edited` get marked as manual, or not, as they read. */
export function useReading(card: DraftCard, caret: Caret, edited: Set<string>) {
  const { draft, verdicts } = useBench();
  const [reading, setReading] = useState<Reading | null>(null);
  const last = useRef<Promise<void>>(Promise.resolve());
  const latest = useRef(caret);
  latest.current = caret;

  /** Resolves once the card has been read as it now stands. */
  function read(stillWanted = () => true): Promise<void> {
    return last.current = last.current.then(async () => {
      const now = draft.all.peek().get(card.id);
      if (!now || !stillWanted()) return;
      const { key, cursor } = latest.current;
      const report = await verdicts.check(now, [...edited], key, toPoints(asText(now.values[key]), cursor));
      setReading({ card: now, key, report });
    }).catch((error) => void reasonOf(error)); // A save that fails says why.
  }

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => read(() => wanted), reading ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [card, caret.key, caret.cursor, verdicts.report.value, !draft.trouble.value]);
  // The last keystrokes must get their mark, even if the card is left at once.
  useEffect(() => () => void (edited.size && read()), []);
  return { reading, read };
}
