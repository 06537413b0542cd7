// Reading a replay file. It may come from anyone, and from any release.

import type { CardInfo, Event, Player, TableView } from "../wire.ts";

const FORMAT = "doorkick-replay";
const VERSION = 3;
const LARGEST_MB = 64;
const NOT_OURS = "This is not a Doorkick replay.";

export interface Step {
  events?: Event[];
  table?: TableView;
  undo?: boolean;
  arranged?: boolean;
}

export interface Recording {
  players: Player[];
  cards: CardInfo[];
  seed: string;
  seed_hash: string;
  steps: Step[];
  icons: Record<string, string>;
}

/** Its message is for the person who opened the file. */
export class ReplayError extends Error {}

async function unpack(file: Blob): Promise<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) throw new ReplayError(file.size ? NOT_OURS : "This file is empty.");
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= LARGEST_MB * 2 ** 20;) {
    const { value } = await reader.read().catch(() => {
      throw new ReplayError("This replay is damaged or cut short. Copy or export it again.");
    });
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  void reader.cancel();
  throw new ReplayError(`This file is too large for a replay: it unpacks to over ${LARGEST_MB} MB.`);
}

/** An icon goes into the page as markup, so nothing of it is kept but the outlines. */
function outline(body: unknown): string {
  return [...String(body).matchAll(/\sd="([-+.,0-9eMmLlHhVvCcSsQqTtAaZz ]*)"/g)]
    .map(([, path]) => `<path fill="currentColor" d="${path}"/>`).join("");
}

function parse(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    throw new ReplayError(NOT_OURS);
  }
}

/** A Quest step leaves out the parts of the map that have not changed. */
function fillInMaps(steps: Step[]): void {
  let last = {};
  for (const step of Array.isArray(steps) ? steps : []) {
    if (step?.table?.board) last = step.table.board = { ...last, ...step.table.board };
  }
}

export async function read(file: Blob): Promise<Recording> {
  const found = parse(await unpack(file));
  if (found?.format !== FORMAT || !Number.isInteger(found.version)) throw new ReplayError(NOT_OURS);
  if (found.version > VERSION) {
    throw new ReplayError(
      `This replay is in format ${found.version}, and this Doorkick reads up to format ${VERSION}. ` +
        "Upgrade Doorkick to open it.",
    );
  }
  fillInMaps(found.steps);
  const icons = Object.entries(found.icons ?? {}).map(([name, body]) => [name, outline(body)]);
  return { ...found, icons: Object.fromEntries(icons) };
}
