// Getting a replay: from the address, or from a file that the person picks; and saving it.

import { batch, signal } from "@preact/signals";
import { notify } from "../state/ui.ts";
import { read, ReplayError } from "./file.ts";
import { develop } from "./film.ts";
import { film, load, loaded } from "./playback.ts";
import { assess } from "./prospects.ts";

const SUFFIX = ".doorkick";

const game = /^\/t\/([\w-]+\/replays\/\d+)$/.exec(location.pathname)?.[1];

/** `doorkick replay` serves this page as its home, and has no other. */
export const alone = location.pathname === "/";

const source = game ? `/api/tables/${game}` : alone ? "/api/replay" : "";

export const busy = signal(source !== "");
export const trouble = signal("");

async function open(get: () => Promise<Blob>): Promise<void> {
  try {
    const file = await get();
    const developed = develop(await read(file), file);
    // The chances of one game must never be drawn over another.
    batch(() => {
      assess(developed);
      load(developed);
    });
  } catch (error) {
    trouble.value = error instanceof ReplayError ? error.message : "The replay could not be fetched.";
    if (loaded.value) notify(trouble.value);
  }
  busy.value = false;
}

async function download(): Promise<Blob> {
  const reply = await fetch(source);
  if (!reply.ok) throw new ReplayError((await reply.json()).reason);
  return reply.blob();
}

export const openFromAddress = () => source && open(download);

export function pickFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => open(() => Promise.resolve(input.files![0]));
  input.click();
}

export function exportFile(): void {
  const { file, recording } = film.value;
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  const name = `game-${recording.seed_hash.slice(0, 8)}${SUFFIX}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
