// The workshop's requests. Each throws a `Refusal` whose message is for the author.

import { amend, author } from "../state/stored.ts";
import { notify } from "../state/ui.ts";
import type { Problem } from "../wire.ts";

export class Refusal extends Error {
  /** `status` is 0 if the server did not answer. */
  constructor(message: string, readonly status: number) {
    super(message);
  }
}

export function token(): string {
  if (!author.peek().token) {
    const bytes = crypto.getRandomValues(new Uint8Array(20));
    amend(author, { token: [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("") });
  }
  return author.peek().token;
}

/** The server takes only whole characters, and an edit can leave half of one. */
const wellFormed = (_: string, value: unknown) => typeof value === "string" ? value.toWellFormed() : value;

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  let reply: Response, text: string;
  try {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token()}` };
    reply = await fetch(`/api/${path}`, { method, headers, body: body && JSON.stringify(body, wellFormed) });
    text = await reply.text();
  } catch {
    throw new Refusal("The server does not answer. Is it still running?", 0);
  }
  if (reply.ok) return (text && JSON.parse(text)) as T;
  const ours = reply.headers.get("content-type") === "application/json";
  throw new Refusal(
    ours ? (JSON.parse(text) as Problem).reason : `The server hit a fault (${reply.status}).`,
    reply.status,
  );
}

export const packApi = (pack: string, part = "") => `workshop/packs/${pack}${part && "/"}${part}`;

export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Shows any refusal. */
export const attempt = <T>(work: Promise<T>) => work.catch((error) => void notify(reasonOf(error)));

export const packPath = (pack: string, page: number | string = "") =>
  page === "" ? `/workshop/${pack}` : `/workshop/${pack}/${page}`;
