// The wire leaves out fields that hold their defaults. These put them back, once, on arrival.

import { type Event, type Move, NONE, type TableView } from "../wire.ts";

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
  ...event,
});
