// What is open on the screen.

import { batch, signal } from "@preact/signals";
import { NONE } from "../wire.ts";
import type { FullMove } from "./defaults.ts";

export type SheetRequest =
  | { kind: "seat"; seat: number }
  | { kind: "help"; seat?: number }
  | { kind: "trade"; seat?: number }
  | { kind: "sell" }
  | { kind: "trouble" }
  | { kind: "pay"; move: FullMove }
  | { kind: "question" }
  | { kind: "show"; seat: number }
  | { kind: "correct"; card?: number }
  | { kind: "sums" }
  | { kind: "seals" }
  | { kind: "room"; place: number }
  | { kind: "log" }
  | { kind: "settings" };

export const sheet = signal<SheetRequest | null>(null);

/** The enlarged card, which may lie over a sheet. */
export const zoomed = signal(NONE);

/** The card under the mouse or the keyboard's focus. */
export const peeked = signal<{ card: number; box: DOMRect } | null>(null);

export function openSheet(request: SheetRequest | null): void {
  batch(() => {
    zoomed.value = NONE;
    peeked.value = null;
    sheet.value = request;
  });
}

export const closeSheet = () => openSheet(null);

export function zoom(card: number): void {
  peeked.value = null;
  zoomed.value = card;
}

export const notice = signal("");
const NOTICE_MS = 4500;
const LETTER_MS = 70;
let noticeTimer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, ms = Math.max(NOTICE_MS, text.length * LETTER_MS)): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.value = "", ms);
}

function matches(query: string) {
  const media = matchMedia(query);
  const value = signal(media.matches);
  media.addEventListener("change", () => value.value = media.matches);
  return value;
}

/** The layout for phones, and for any compact screen. The style sheets use the same query. */
export const compact = matches("(max-aspect-ratio: 1/1), (max-height: 520px)");
export const stillness = matches("(prefers-reduced-motion: reduce)");
