// The link to a table: what arrives, and a function for each thing that a page may ask.
// Those that give a boolean tell whether the request stood, and show the player any refusal.

import { batch, signal } from "@preact/signals";
import type * as Wire from "../wire.ts";
import type { FullEvent } from "./defaults.ts";
import { cardsKey, latest, seatedAt, takeUpdate, takeWelcome, view } from "./game.ts";
import { type Patch, patched } from "./patches.ts";
import { leaveRoom, room, takeChat, takeRoom, venue } from "./room.ts";
import { openSocket, type Socket } from "./socket.ts";
import { author, forgetSeat } from "./stored.ts";
import { closeSheet, notify } from "./ui.ts";

export const link = signal<"joining" | "live" | "lost" | "closed">("joining");
export const closedBecause = signal("");
/** Why the server keeps the link down, if it has said. */
export const lostBecause = signal("");
/** The server wants its password, which only a reload can ask for. */
export const lockedOut = signal(false);
/** The link is passing to another server. It stays "live" meanwhile, and requests wait. */
export const handingOn = signal(false);

/** A deed is on its way. Another is not sent meanwhile, so that a double tap plays once. */
export const moving = signal(false);

type Incoming = Wire.ToPage | Wire.Coach;
type Outgoing = Wire.FromPage | Wire.Seek;
type Request = Exclude<Wire.FromPage, Wire.Hello>;
type Deed = Wire.Act | Wire.ActAside | Wire.Undo | Wire.Propose | Wire.Vote;
type Unnumbered<T> = T extends unknown ? Omit<T, "ref"> : never;

/** Leads the link somewhere other than to a table. */
export interface Detour {
  path: string;
  greeting(): Outgoing;
  hear(message: Incoming): void;
}

/** Long enough to be read before the player tries the same thing again. */
const UNCERTAIN_MS = 12_000;

let socket: Socket | null = null;
let lastRef = 0;
const awaited = new Map<number, { message: Request; resolve(reply: Incoming | null): void }>();

// Not `randomUUID`, which browsers withhold from a page served over plain HTTP.
const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join("-");

export function send(message: Outgoing): void {
  socket?.send(JSON.stringify(message));
}

/** Gives the reply, or null if the link is down. */
function request(fields: Unnumbered<Request>): Promise<Incoming | null> {
  if (link.peek() !== "live") return Promise.resolve(null);
  const message = { ...fields, ref: ++lastRef };
  if (!handingOn.peek()) send(message);
  return new Promise((resolve) => awaited.set(message.ref, { message, resolve }));
}

function stood(reply: Incoming | null): boolean {
  if (reply?.type === "refused") notify(reply.reason, reply.uncertain ? UNCERTAIN_MS : undefined);
  if (!reply && link.peek() === "lost") notify("The table is out of reach. Try again once the link is back.");
  return !!reply && reply.type !== "refused";
}

const ask = async (fields: Unnumbered<Request>) => stood(await request(fields));

/** `excused` says whether a refusal is not worth telling. */
async function deed(fields: Unnumbered<Deed>, excused = () => false): Promise<boolean> {
  if (moving.peek()) return false;
  moving.value = true;
  const reply = await request({ ...fields, id: `${PAGE_ID}-${lastRef}`, seen: latest.peek().number });
  moving.value = false;
  return !(reply?.type === "refused" && excused()) && stood(reply);
}

const bare = (move: Wire.Move): Wire.Move => ({ ...move, pick: undefined, terms: undefined });

function isOpen(move: Wire.Move): boolean {
  const { question, waiting, seat } = view.peek();
  return question?.id === move.question && question?.revision === move.revision && waiting.includes(seat);
}

// A pass that comes too late has lost nothing.
export const act = (move: Wire.Move) =>
  deed({ type: "act", move: bare(move) }, () => move.kind === "pass" && !isOpen(move));
export const actAside = (aside: Wire.ActAside["aside"]) =>
  deed({ type: "aside", aside: "move" in aside ? { ...aside, move: bare(aside.move) } : aside });
export const undo = () => deed({ type: "undo" });
export const propose = (correction: Wire.Propose["correction"]) => deed({ type: "propose", correction });
export const vote = (proposal: number, agree: boolean) => deed({ type: "vote", proposal, agree });

export async function preview(move: Wire.Move): Promise<Wire.Outlook | null> {
  const reply = await request({ type: "preview", move: bare(move) });
  return reply?.type === "outlook" ? reply : null;
}

export async function askHint(): Promise<Wire.Hint | null> {
  const reply = await request({ type: "ask_hint" });
  return stood(reply) && reply?.type === "hint" ? reply : null;
}

export const hold = (held: boolean) => ask({ type: "hold", held });
export const pause = (paused: boolean) => ask({ type: "pause", paused });
export const autoPass = (on: boolean) => ask({ type: "auto_pass", on });
export const settings = (pace: Wire.Pace, botSpeed: Wire.BotSpeed) =>
  ask({ type: "settings", pace, bot_speed: botSpeed });
export const say = (text: string) => ask({ type: "say", text });
/** Taunts are counted from 1. */
export const taunt = (number: number) => ask({ type: "say", taunt: number });
export const sit = (seated: boolean) => ask({ type: "sit", seated });
export const leave = () => ask({ type: "leave" });
export const addBot = (bot: string) => ask({ type: "add_bot", bot });
export const setBot = (member: number, changes: Pick<Wire.SetBot, "bot" | "temperament">) =>
  ask({ type: "set_bot", member, ...changes });
export const allowHints = (allowed: boolean) => ask({ type: "allow_hints", allowed });
export const remove = (member: number) => ask({ type: "remove", member });
export const configure = (packs: string[], rules: string[]) =>
  ask({ type: "configure", packs, rules, author: author.peek().token });
export const start = () => ask({ type: "start", author: author.peek().token });
export const reopen = () => ask({ type: "reopen" });

export async function moveDevice(): Promise<Wire.Handover | null> {
  const reply = await request({ type: "move_device" });
  return stood(reply) && reply?.type === "handover" ? reply : null;
}

/** Ends the wait for replies that will not come. Deeds can be kept, since they are safe to send again. */
function abandonRequests(keepDeeds: boolean): void {
  for (const [ref, { message, resolve }] of awaited) {
    if (keepDeeds && "id" in message) continue;
    awaited.delete(ref);
    resolve(null);
  }
}

function goLive(): void {
  if (link.peek() === "live" && !handingOn.peek()) return;
  link.value = "live";
  handingOn.value = false;
  awaited.forEach(({ message }) => send(message));
}

const whole = (message: Incoming | Patch): Incoming =>
  message.type === "patch" ? patched(latest.peek(), message) : message;

/** Stays at the table until the function that it returns is called. */
export function join(
  table: string,
  token: string,
  onEvents: (fresh: FullEvent[]) => void,
  detour?: Detour,
): () => void {
  function greet(): void {
    const seen = seatedAt.peek() ? latest.peek().number : null;
    send(detour?.greeting() ?? { type: "hello", token, cards_key: cardsKey(), seen, patches: true });
  }

  function enter(message: Wire.Room): void {
    if (message.stage === "lobby" || message.game !== room.peek()?.game) {
      if (message.stage !== room.peek()?.stage || seatedAt.peek()) closeSheet();
      seatedAt.value = "";
    }
    takeRoom(message);
    if (message.stage === "lobby") goLive();
  }

  function end(message: Wire.Closed): void {
    line.close();
    closedBecause.value = message.reason;
    link.value = "closed";
    if (message.forget) forgetSeat(table, token);
    awaited.forEach((each) => each.message.type === "leave" && each.resolve(message));
    abandonRequests(false);
  }

  function receive(message: Incoming): void {
    detour?.hear(message);
    if (message.type === "venue") venue.value = message;
    else if (message.type === "room") enter(message);
    else if (message.type === "chat") takeChat(message);
    else if (message.type === "closed") end(message);
    else if (message.type === "welcome") {
      takeWelcome(table, message);
      goLive();
    } else if ("ref" in message) {
      if (message.type === "update") onEvents(takeUpdate(message));
      if (message.type === "refused" && !message.ref) notify(message.reason);
      awaited.get(message.ref)?.resolve(message);
      awaited.delete(message.ref);
    }
  }

  const line = socket = openSocket(detour?.path ?? `/api/tables/${table}/socket`, {
    opened: greet,
    heard: (text) => batch(() => receive(whole(JSON.parse(text)))),
    probe: () => send({ type: "ping", ref: ++lastRef }),
    handedOn() {
      handingOn.value = true;
      abandonRequests(!detour);
    },
    lost(reason, unwelcome) {
      lockedOut.value = unwelcome;
      // The page tries again by itself.
      lostBecause.value = reason.replace(/ Try again.*/, "");
      link.value = "lost";
      abandonRequests(!detour);
    },
  });

  return () => {
    line.close();
    batch(() => {
      closeSheet();
      leaveRoom();
      seatedAt.value = "";
      link.value = "joining";
      handingOn.value = false;
    });
    abandonRequests(false);
  };
}
