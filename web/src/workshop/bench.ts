// The pack that is open, for every part of the editor.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "./draft.ts";
import type { Verdicts } from "./verdicts.ts";

export interface Bench {
  draft: Draft;
  verdicts: Verdicts;
}

export const BenchContext = createContext<Bench | null>(null);
export const useBench = () => useContext(BenchContext)!;
