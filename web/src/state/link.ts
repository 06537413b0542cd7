// The WebSocket to a table: reconnecting, and matching replies to requests.

import { batch, signal } from "@preact/signals";
import type { FromPage, Move, Outlook, ToPage } from "../wire.ts";
import type { FullEvent } from "./defaults.ts";
import { seatedAt, takeUpdate, takeWelcome, view } from "./game.ts";
import { closeSheet, notify } from "./ui.ts";

export const link = signal<"joining" | "live" | "lost" | "closed">("joining");
export const closedBecause = signal("");

/** A move is on its way. Another is not sent meanwhile, so that a double tap plays once. */
export const moving = signal(false);

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;

let socket: WebSocket | null = null;
let lastRef = 0;
const awaited = new Map<number, (reply: ToPage | null) => void>();

export function send(message: FromPage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function request(type: "act" | "preview", move: Move): Promise<ToPage | null> {
  if (link.peek() !== "live") return Promise.resolve(null);
  const ref = ++lastRef;
  send({ type, ref, move: { ...move, pick: undefined, terms: undefined } });
  return new Promise((resolve) => awaited.set(ref, resolve));
}

function isOpen(move: Move): boolean {
  const { question, waiting, seat } = view.peek();
  return question?.id === move.question && question?.revision === move.revision && waiting.includes(seat);
}

/** Makes a move, and tells whether it stood. A refusal is shown to the player. */
export async function act(move: Move): Promise<boolean> {
  if (moving.peek()) return false;
  moving.value = true;
  const reply = await request("act", move);
  moving.value = false;
  // A pass that comes too late has lost nothing.
  if (reply?.type === "refused" && (move.kind !== "pass" || isOpen(move))) notify(reply.reason);
  if (!reply) notify("The table is out of reach. Try again once the link is back.");
  return reply?.type === "update";
}

export async function preview(move: Move): Promise<Outlook | null> {
  const reply = await request("preview", move);
  return reply?.type === "outlook" ? reply : null;
}

function abandonRequests(): void {
  awaited.forEach((resolve) => resolve(null));
  awaited.clear();
}

/** Stays at the table until the function that it returns is called. */
export function join(table: string, token: string, onEvents: (fresh: FullEvent[]) => void): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function receive(message: ToPage): void {
    if (message.type === "welcome") {
      delay = FIRST_RETRY_MS;
      takeWelcome(table, message);
      link.value = "live";
    } else if (message.type === "closed") {
      closedBecause.value = message.reason;
      link.value = "closed";
    } else if ("ref" in message) {
      if (message.type === "update") onEvents(takeUpdate(message));
      if (message.type === "refused" && !message.ref) notify(message.reason);
      awaited.get(message.ref)?.(message);
      awaited.delete(message.ref);
    }
  }

  function connect(): void {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`);
    socket.onopen = () => send({ type: "hello", token });
    socket.onmessage = ({ data }) => batch(() => receive(JSON.parse(data)));
    socket.onclose = () => {
      abandonRequests();
      if (link.peek() === "closed") return;
      link.value = "lost";
      retry = setTimeout(connect, delay);
      delay = Math.min(delay * 2, LAST_RETRY_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket!.onclose = socket!.onmessage = null;
    socket!.close();
    abandonRequests();
    batch(() => {
      closeSheet();
      seatedAt.value = "";
      link.value = "joining";
    });
  };
}
