// What the table has told this seat, and look-ups into it. Valid while `seatedAt` names a table.

import { batch, computed, signal } from "@preact/signals";
import type { CardInfo, MoveKind, Update, Welcome } from "../wire.ts";
import { hasTreasureBack, isAnItem, roleOf } from "../words/cardFace.ts";
import { fullCard, type FullEvent, fullEvent, type FullMove, fullView } from "./defaults.ts";
import { avatarIcon } from "./room.ts";

const welcome = signal<Welcome | null>(null);
const received = signal<{ update: Update; at: number } | null>(null);

export const seatedAt = signal("");
export const latest = computed(() => received.value!.update);
export const arrivedAt = computed(() => received.value!.at);
export const events = signal<FullEvent[]>([]);
export const players = computed(() => welcome.value!.players);
const cards = computed(() => welcome.value!.cards.map(fullCard));
export const view = computed(() => fullView(latest.value.view, cards.value));
export const me = computed(() => view.value.seat);
export const mySeat = computed(() => view.value.seats[me.value]);

/** The other seats, in the order in which they play after mine. */
export const rivals = computed(() => {
  const count = players.value.length;
  if (me.value >= count) return players.value.map((_, seat) => seat);
  return Array.from({ length: count - 1 }, (_, step) => (me.value + step + 1) % count);
});

export function takeWelcome(table: string, message: Welcome): void {
  batch(() => {
    // The table leaves out the cards, and their icons, if this page has them.
    const known = message.cards.length ? null : welcome.peek();
    welcome.value = known
      ? { ...message, cards: known.cards, icons: { ...known.icons, ...message.icons } }
      : message;
    if (!message.resumed) events.value = [];
    takeUpdate(message.update);
    seatedAt.value = table;
  });
}

/** Returns the events that are new. */
export function takeUpdate(update: Update): FullEvent[] {
  const fresh = update.events.map(fullEvent);
  batch(() => {
    received.value = { update, at: performance.now() };
    if (!fresh.length && !update.undone) return;
    events.value = [...events.value.slice(0, events.value.length - update.undone), ...fresh];
  });
  return fresh;
}

export const cardInfo = (card: number): CardInfo => cards.value[card];
export const cardsKey = (): string => welcome.peek()?.cards_key ?? "";
export const tableIcon = (name: string): string | undefined =>
  welcome.peek()?.icons[name] ?? avatarIcon(name);

export const movesOf = (...kinds: MoveKind[]): FullMove[] =>
  view.value.moves.filter((move) => kinds.includes(move.kind));

export const moveOf = (kind: MoveKind): FullMove | undefined => movesOf(kind)[0];

export const movesWith = (card: number): FullMove[] => view.value.moves.filter((move) => move.card === card);

/** Moves that are nearly always there, such as taking an Item off, light nothing. */
export const litCards = computed(() =>
  new Set(movesOf("play", "use", "trouble", "equip").map((m) => m.card))
);

export const ownerOf = (card: number): number =>
  view.value.seats.findIndex((seat) => seat.hand.includes(card) || seat.play.some((it) => it.card === card));

export const inPlay = (card: number) =>
  view.value.seats.flatMap((seat) => seat.play).find((it) => it.card === card);

/** A monster's copy goes by the number of the card that made it; this is the monster that it shows. */
export const faceOf = (card: number): number =>
  view.value.fight?.monsters.find((monster) => monster.card === card)?.face ?? card;

export const isItem = (card: number) => isAnItem(cardInfo(card));
export const isRole = (card: number) => roleOf(cardInfo(card)) !== "";
export const isTreasure = (card: number) => hasTreasureBack(cardInfo(card));
export const handSize = (seat: number) => view.value.seats[seat].doors + view.value.seats[seat].treasures;
