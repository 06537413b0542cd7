// How the cards in front of a seat belong together.

import { computed } from "@preact/signals";
import { cardInfo, inPlay, ownerOf, view } from "../state/game.ts";
import { type InPlay, type Kind, NONE } from "../wire.ts";
import { isAnItem, isRetinue, roleOf } from "../words/cardFace.ts";

const everyCardInPlay = () => view.value.seats.flatMap((seat) => seat.play);

export const hostOf = (card: number): number => inPlay(card)?.on ?? NONE;
export const goldIn = (card: number): number => inPlay(card)?.gold || cardInfo(card).gold;

export const enhancersOn = (card: number): number[] =>
  everyCardInPlay().filter((it) => it.on === card).map((it) => it.card);

/** What a card in play adds, with its enhancers. */
export const bonusWithEnhancers = (card: number): number =>
  everyCardInPlay().filter((it) => it.card === card || it.on === card).reduce((sum, it) => sum + it.bonus, 0);

/** The Item that a Hireling holds. */
export const loadOf = (card: number): number =>
  everyCardInPlay().find((it) => it.freed_by === card)?.card ?? NONE;

/** The Hireling that holds an Item. */
export function bearerOf(card: number): number {
  const holder = inPlay(card)?.freed_by ?? NONE;
  return holder !== NONE && isRetinue(cardInfo(holder)) ? holder : NONE;
}

export const ranksUsed = (seat: number): number =>
  view.value.seats[seat].play.reduce((sum, it) => sum + cardInfo(it.card).rank, 0);

export const handsOf = (seat: number): number => view.value.seats[seat].hands;

/** Whether the card's Epic power works, would if I played the card, or needs a higher Level. */
export function epicState(card: number): "active" | "ready" | "dormant" {
  const { seats, seat } = view.value;
  if (inPlay(card)) return seats[ownerOf(card)].epic ? "active" : "dormant";
  return seats[seat]?.epic && seats[seat].hand?.includes(card) ? "ready" : "dormant";
}

/** The kinds of card that this game is played with. */
export const kindsInGame = computed(() => {
  const kinds = new Set<Kind>();
  for (let card = 0; cardInfo(card); card++) kinds.add(cardInfo(card).kind);
  return kinds;
});

export const SHELVES = ["Character", "Powers", "Retinue", "Equipped", "Carried", "Belt", "Backpack", "Curses"] as const;
export type Shelf = typeof SHELVES[number];

export function shelfOf({ card, equipped }: InPlay): Shelf {
  const info = cardInfo(card);
  if (info.kind === "curse") return "Curses";
  if (info.kind === "power") return "Powers";
  if (isRetinue(info) || bearerOf(card) !== NONE) return "Retinue";
  if (roleOf(info) || !isAnItem(info)) return "Character";
  if (equipped && info.kind === "item") return "Equipped";
  return !view.value.board ? "Carried" : info.kind === "item" ? "Backpack" : "Belt";
}

/** A seat's cards in play, shelf by shelf. An enhancer is left to its card, and a load follows its Hireling. */
export function shelved(seat: number): InPlay[] {
  const { play } = view.value.seats[seat];
  const place = ({ card, freed_by }: InPlay) =>
    freed_by === NONE
      ? play.findIndex((it) => it.card === card)
      : play.findIndex((it) => it.card === freed_by) + .5;
  return play.filter((it) => hostOf(it.card) === NONE)
    .toSorted((a, b) => SHELVES.indexOf(shelfOf(a)) - SHELVES.indexOf(shelfOf(b)) || place(a) - place(b));
}
