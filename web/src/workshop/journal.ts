// Edits that the server does not have yet, kept in the browser in case the tab is closed first.

import type { Edit } from "./merging.ts";

const TAB = crypto.getRandomValues(new Uint32Array(1))[0];
const prefix = (pack: string) => `doorkick.unsaved.${pack}.`;

/** False if the browser would not keep them. */
export function writeJournal(pack: string, edits: Edit[]): boolean {
  try {
    if (edits.length) localStorage.setItem(prefix(pack) + TAB, JSON.stringify(edits));
    else localStorage.removeItem(prefix(pack) + TAB);
    return true;
  } catch {
    return !edits.length;
  }
}

/** Takes over what any tab has left. The caller writes it again as its own. */
export function takeJournals(pack: string): Edit[][] {
  const found: Edit[][] = [];
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix(pack)))) {
      const text = localStorage.getItem(key)!;
      localStorage.removeItem(key);
      found.push(JSON.parse(text));
    }
  } catch { /* Storage is blocked or garbled. */ }
  return found;
}
