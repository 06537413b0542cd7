// Sentences in which seats and cards stay what they are, so that they can be coloured and tapped.

import type { FullEvent } from "../state/defaults.ts";
import { cardInfo, me } from "../state/game.ts";
import { figure, object, verb, whose } from "./phrases.ts";

export type Word = string | { seat: number; text: string } | { card: number };
export type Words = Word | Word[];

/** A teller that gives null leaves the event to its neighbours' sentences. */
export type Teller = [glyph: string, tell: (e: FullEvent, fighter: number) => Word[] | null];

export function say(texts: TemplateStringsArray, ...gaps: (Words | number)[]): Word[] {
  return texts.flatMap((text, at) => [text, gaps[at] ?? []].flat())
    .map((word) => typeof word === "number" ? figure(word) : word)
    .filter((word) => word !== "");
}

export const who = (seat: number): Word => ({ seat, text: object(seat) });
export const owner = (seat: number): Word => ({ seat, text: whose(seat) });
export const does = (seat: number, plain: string) => say`${who(seat)} ${verb(seat, plain)}`;
export const self = (seat: number) => seat === me.value ? "yourself" : "themself";
export const their = (seat: number) => seat === me.value ? "your" : "their";
export const onto = (actor: number, seat: number) => actor === seat ? self(seat) : who(seat);
export const card = (number: number): Word => ({ card: number });

export function series(parts: Words[]): Word[] {
  return parts.flatMap((part, at) => [at === 0 ? [] : at === parts.length - 1 ? " and " : ", ", part].flat());
}

/** A name that comes more than once is given once, with its count. */
export function cards(numbers: number[]): Word[] {
  const alike = [...Map.groupBy(numbers, (number) => cardInfo(number).name).values()];
  return series(alike.map((same) => same.length > 1 ? say`${card(same[0])} ×${same.length}` : card(same[0])));
}
