// Cutting and mending a card's text. The server counts code points, and the browser halves of them.

import type { Flaw } from "../wire.ts";

export const toUnits = (text: string, points: number) => [...text].slice(0, points).join("").length;
export const toPoints = (text: string, units: number) => [...text.slice(0, units)].length;

export interface Span {
  start: number;
  end: number;
}

/** Something to underline, even where a sentence only stops too soon. */
export function spanOf({ text, start, end }: Flaw): Span {
  const span = { start: toUnits(text, start), end: toUnits(text, end) };
  if (/[^\s.]/.test(text.slice(span.start, span.end))) return span;
  return { start: Math.max(0, text.slice(0, span.start).search(/\S+\s*$/)), end: span.end };
}

const splice = (text: string, { start, end }: Span, words: string) =>
  text.slice(0, start) + words + text.slice(end);

/** The text with the word that was probably meant. */
export function respelt(flaw: Flaw): string {
  const span = spanOf(flaw);
  const capital = /\p{Lu}/u.test(flaw.text[span.start]);
  return splice(flaw.text, span, capital ? flaw.meant[0].toUpperCase() + flaw.meant.slice(1) : flaw.meant);
}

function sentenceOf(flaw: Flaw): Span {
  const { text } = flaw;
  const at = spanOf(flaw).start;
  // Sentences end where the server's do, or its suggestion would take the place of only part of one.
  const ends = [...text.matchAll(/(?<!\bvs)[.!]+(\s*)/gi)];
  const before = ends.findLast((stop) => stop.index + stop[0].length <= at);
  const own = ends.find((stop) => stop.index + stop[0].length > at);
  const start = before ? before.index + before[0].length : 0;
  return { start, end: own ? own.index + own[0].length - own[1].length : text.length };
}

/** The text with another sentence in place of the one at fault. */
export const reworded = (flaw: Flaw, sentence: string) => splice(flaw.text, sentenceOf(flaw), sentence);

/** The sentence at fault, and the text without it. */
export function cut(flaw: Flaw): { sentence: string; rest: string } {
  const { text } = flaw;
  const { start, end } = sentenceOf(flaw);
  return { sentence: text.slice(start, end).trim(), rest: (text.slice(0, start) + text.slice(end).trimStart()).trim() };
}
