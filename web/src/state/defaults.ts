// The wire leaves out fields that hold their defaults, and an older replay lacks those added since.
// These put them back, once, on arrival.

import { type CardInfo, type Event, type Move, NONE, type TableView } from "../wire.ts";

export type FullMove = Required<Move>;
export type FullEvent = Required<Event>;
export type FullView = Omit<TableView, "moves"> & { moves: FullMove[] };

export const fullMove = (move: Move): FullMove => ({
  card: NONE,
  ability: 0,
  seat: NONE,
  on: NONE,
  side: "",
  partner: NONE,
  cards: [],
  taking: [],
  playing: [],
  treasures: 0,
  first: false,
  option: 0,
  offer: 0,
  question: 0,
  revision: 0,
  pick: null,
  terms: null,
  place: NONE,
  path: [],
  gold: 0,
  ...move,
});

export const fullEvent = (event: Event): FullEvent => ({
  seat: NONE,
  other: NONE,
  card: NONE,
  on: NONE,
  cards: [],
  seats: [],
  amount: 0,
  total: 0,
  word: "",
  offer: null,
  audience: 0,
  place: NONE,
  path: [],
  ...event,
});

/** Its type says that nothing is missing, which holds only for what this release wrote. */
const filled = <Whole>(stored: Whole, defaults: Partial<Whole>): Whole => ({ ...defaults, ...stored });

export const fullCard = (card: CardInfo): CardInfo =>
  filled({ ...card, abilities: card.abilities?.map((it) => filled(it, { does: "" })) }, {
    stacks: [],
    type: "",
    rank: 0,
    hue: 0,
    epic: "",
    deck: ["item", "one_shot", "treasure"].includes(card.kind) ? "treasure" : "door",
  });

/** A damaged replay may lack a whole list. That must spoil only what draws it, so nothing throws here. */
export const fullView = (view: TableView, cards: CardInfo[]): FullView => ({
  ...filled(view, { seals: null, board: null }),
  moves: view.moves.map(fullMove),
  seats: view.seats.map((seat) => ({
    ...filled(seat, { epic: false, hands: 2 }),
    play: seat.play?.map((it) => filled(it, { on: NONE, gold: cards[it.card]?.gold })),
  })),
  fight: view.fight &&
    { ...filled(view.fight, { odds: null }), monsters: view.fight.monsters?.map((it) => filled(it, { granted: [] })) },
});
