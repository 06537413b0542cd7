// Getting a place at a table, over HTTP. Each function that does so gives the reason if it cannot.

import type {
  Games,
  GameSummary,
  Invitation,
  Menu,
  NewTable,
  Order,
  Problem,
  Role,
  Seated,
} from "../wire.ts";
import { goTo, redirect, tablePath } from "./route.ts";
import { author, forgetSeat, offerToResume, profile, rememberScreen, rememberSeat, seats } from "./stored.ts";

/** The server's answer, or the reason that there is none. */
async function call<T extends object>(path: string, body?: object): Promise<T | string> {
  try {
    const post = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    const reply = await fetch(`/api/${path}`, body && post);
    return reply.ok ? await reply.json() as T : (await reply.json() as Problem).reason;
  } catch {
    return "The server does not answer. Is it still running?";
  }
}

async function takePlace(path: string, body: object, then: (place: Seated) => void): Promise<string> {
  const place = await call<Seated>(path, body);
  if (typeof place === "string") return place;
  then(place);
  return "";
}

function open(changes: NewTable): Promise<string> {
  return takePlace("tables", { ...profile.peek(), author: author.peek().token, ...changes }, (place) => {
    rememberSeat(place);
    goTo(place.table);
  });
}

function arrive(place: Seated): void {
  rememberSeat(place);
  redirect(tablePath(place.table));
}

export type Variant = Pick<NewTable, "packs" | "rules" | "bots" | "bot">;

/** Deals a game against bots, with the remembered choices. Three bots suit either game. */
export const deal = (variant: Variant = { bots: 3 }) => open(variant);
export const openLobby = (variant: Variant) => open({ ...variant, lobby: true, bots: 0 });

export const menuFor = (order: Order) => call<Menu>("menu", { ...order, author: author.peek().token });

export const invitation = (code: string) => call<Invitation>(`invites/${code}`);

export function accept(table: string, role: Exclude<Role, "screen">, avatar: string): Promise<string> {
  const { name, sex } = profile.peek();
  return takePlace(`invites/${table}`, { name, sex, avatar, role }, arrive);
}

export const becomeScreen = (table: string) =>
  takePlace(`invites/${table}`, { role: "screen", avatar: "tv" }, rememberScreen);

export const claimSeat = (code: string) => takePlace("handovers", { code }, arrive);

/** This browser's games, the latest first. It forgets the tables at which it no longer has a place. */
export async function myGames(): Promise<GameSummary[]> {
  const { tokens } = seats.peek();
  const places = Object.entries(tokens).map(([table, token]) => ({ table, token }));
  const answer = places.length ? await call<Games>("games", { places }) : "";
  if (typeof answer === "string") return [];
  for (const table of answer.gone) forgetSeat(table, tokens[table]);
  for (const game of answer.games) if (game.stage === "over") offerToResume(game.table, false);
  return answer.games;
}
