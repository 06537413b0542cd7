// What is being looked up. It lies over whatever else is open, and leaves that as it was.

import { computed, signal } from "@preact/signals";
import type { Term } from "./book.ts";

/** The search that the rules open with; null while they are shut. */
export const rulesQuery = signal<string | null>(null);
export const defined = signal<Term | null>(null);
export const lookingUp = computed(() => rulesQuery.value !== null || defined.value !== null);

export function openRules(query = ""): void {
  defined.value = null;
  rulesQuery.value = query;
}
