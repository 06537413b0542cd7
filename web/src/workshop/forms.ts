// What each kind of card is called, and how a card that is still being written is drawn.

import { signal } from "@preact/signals";
import { fullCard } from "../state/defaults.ts";
import type { CardForm, CardInfo, DraftCard, GameName, Slot, Toolkit } from "../wire.ts";
import { kindOf } from "../words/cardFace.ts";

export type Values = DraftCard["values"];
export type Value = Values[string];

/** The page draws nothing until it has come. */
export const toolkit = signal<Toolkit | null>(null);

interface Wording {
  title: string;
  about: string;
  /** What a new card starts with. */
  starter?: Values;
}

const WORDING: Record<string, Wording> = {
  monster: {
    title: "Monster",
    about: "Waits behind a door",
    starter: { level: 4, treasures: 1, bad_stuff: "Lose 1 level." },
  },
  item: { title: "Item", about: "Worn, wielded or sold", starter: { bonus: 1, gold: 200 } },
  one_shot: { title: "One-shot", about: "Used up in one go", starter: { gold: 100 } },
  curse: { title: "Curse", about: "Happens to someone" },
  enhancer: { title: "Monster enhancer", about: "Changes a monster" },
  treasure: { title: "Boon", about: "A Treasure, but no Item" },
  door: { title: "Trick", about: "Any other Door card" },
  race: { title: "Race", about: "What a player is" },
  class: { title: "Class", about: "What a player does" },
  character: { title: "Character", about: "An Accent, a Faction…", starter: { type: "Accent" } },
  power: { title: "Power", about: "Needs Levels to hold", starter: { rank: 1 } },
  trap: { title: "Trap", about: "A kind of Curse" },
  disaster: { title: "Disaster", about: "A kind of Curse" },
  steed: { title: "Steed", about: "Ride it or fight it", starter: { bonus: 2, gold: 400 } },
  ship: { title: "Ship", about: "One to a player", starter: { bonus: 2, gold: 400 } },
  vehicle: { title: "Vehicle", about: "A Ship on wheels", starter: { bonus: 2, gold: 400 } },
  hireling: { title: "Hireling", about: "Tags along", starter: { bonus: 1 } },
  item_enhancer: { title: "Item enhancer", about: "Goes on an Item", starter: { bonus: 1 } },
  class_enhancer: { title: "Class enhancer", about: "Goes on a Class", starter: { bonus: 1 } },
  race_enhancer: { title: "Race enhancer", about: "Goes on a Race", starter: { bonus: 1 } },
  seal: { title: "Seal", about: "The seventh ends it all" },
  dxm: { title: "DxM card", about: "Quest’s tricks" },
  room: { title: "Room", about: "One face of a tile" },
  entrance: { title: "Entrance", about: "Where the Boss waits" },
  link: { title: "Link", about: "Lies between rooms", starter: { faces: ["door", "wall"] } },
  stacking: { title: "Stacking type", about: "Monsters that gang up", starter: { tag: "Gang" } },
};
const RANKS = new Map(Object.keys(WORDING).map((table, rank) => [table, rank]));

export const wordingOf = (table: string): Wording =>
  RANKS.has(table) ? WORDING[table] : { title: table, about: "" };
export const rankOf = (table: string) => RANKS.get(table) ?? RANKS.size;

export const formOf = (table: string): CardForm =>
  toolkit.peek()!.forms.find((form) => form.table === table) ??
    { table, kind: null, type: "", keys: [], needed: [], games: [] };

export const formsFor = (game: GameName) =>
  toolkit.peek()!.forms.filter((form) => form.games.includes(game))
    .toSorted((a, b) => rankOf(a.table) - rankOf(b.table));

export const TEXTS = ["rules", "bad_stuff", "epic"];

export const asText = (value: Value | undefined) =>
  Array.isArray(value) ? value.join(", ") : String(value ?? "");
export const asList = (value: Value | undefined) =>
  Array.isArray(value) ? value.map(String) : value ? [String(value)] : [];

export function nameOf({ table, values }: DraftCard): string {
  if (table === "link") return asList(values.faces).join(" / ") || "Link";
  return asText(values.name ?? values.tag).trim() || `Unnamed ${wordingOf(table).title.toLowerCase()}`;
}

/** The face as typed. `read` is the server's latest reading of it, which knows what the text implies. */
export function faceOf(card: DraftCard, read?: CardInfo | null): CardInfo | null {
  const { kind, type, keys } = formOf(card.table);
  if (!kind) return null;
  const own = (key: string) => keys.includes(key) ? card.values[key] : undefined;
  const text = (key: string) => asText(own(key)).trim();
  const number = (key: string, otherwise = 0) => Number.isInteger(own(key)) ? own(key) as number : otherwise;
  return fullCard({
    badge: "",
    abilities: [],
    ...read,
    name: nameOf(card),
    kind: kind === "character" && read ? read.kind : kind,
    type: kind === "character" && read ? read.type : text("type") || type,
    rules: text("rules"),
    epic: text("epic"),
    bad_stuff: text("bad_stuff") || (kind === "steed" && read?.bad_stuff) || "",
    flavor: text("flavor"),
    icon: text("icon"),
    tags: asList(own("tags")),
    level: number("level", kind === "steed" ? read?.level : 0),
    treasures: number("treasures", kind === "steed" ? read?.treasures : 0),
    levels: number("levels", 1),
    gold: number("gold"),
    bonus: number("bonus"),
    rank: number("rank"),
    big: own("big") === true || kind === "steed" || kind === "ship",
    slot: text("slot").toLowerCase() as Slot,
  } as CardInfo);
}

/** The class that colours a kind of card, and its glyph. */
export function lookOf(table: string): { look: string; glyph: string } {
  const { kind, type } = formOf(table);
  if (kind) return kindOf({ kind, type } as CardInfo);
  return { look: "chamber", glyph: table === "link" ? "linked-rings" : "stack" };
}
