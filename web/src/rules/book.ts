// The rules and the glossary, read from the manual's pages so that there is one text.

import { signal } from "@preact/signals";
import manual from "../../../docs/how-to-play.md" with { type: "text" };
import { menu } from "../home/order.ts";
import { seatedAt, view } from "../state/game.ts";
import { room } from "../state/room.ts";

export interface Section {
  title: string;
  intro: string;
  points: string[];
}

export interface Term {
  name: string;
  /** Every way in which it is written, its name included. */
  spellings: string[];
  meaning: string;
}

function read(text: string): { sections: Section[]; terms: Term[] } {
  const parts = text.split(/^## /m).slice(1).map((part) => part.trim().split(/\r?\n/));
  return {
    sections: parts.slice(0, -1).map(([title, ...lines]) => ({
      title,
      intro: lines.filter((line) => !line.startsWith("- ")).join(" ").trim(),
      points: lines.filter((line) => line.startsWith("- ")).map((line) => line.slice(2)),
    })),
    // The last section is a table, whose first two rows are its head.
    terms: parts.at(-1)!.filter((line) => line.startsWith("|")).slice(2).map((row) => {
      const [name, also, meaning] = row.split("|").slice(1).map((cell) => cell.trim());
      return { name, spellings: [name, ...also.split(", ").filter(Boolean)], meaning };
    }),
  };
}

/** Too plain to be worth marking in a sentence, or with an everyday sense besides. */
const UNMARKED = ["die", "hand", "help", "side", "carry", "kick", "kill", "monster", "Wait!", "Hand", "gold"];

/** The `borrowed` terms are defined and found, where the book has none of that name, but not listed. */
function bind(text: string, borrowed: Term[] = []) {
  const { sections, terms } = read(text);
  const known = [...borrowed.filter(({ name }) => !terms.some((term) => term.name === name)), ...terms];
  const bySpelling = new Map(known.flatMap((term) => term.spellings.map((word) => [word, term] as const)));
  const marked = [...bySpelling.keys()].filter((word) => !UNMARKED.includes(word));
  const keyword = new RegExp(`\\b(${marked.sort((a, b) => b.length - a.length).join("|")})s?\\b`, "g");
  return { sections, terms, known, bySpelling, keyword };
}

export const CARD_GAME = bind(manual);

const quest = signal<typeof CARD_GAME>({ ...CARD_GAME, sections: [], terms: [] });
let fetching = false;

/** A first visit does not carry Quest's rules. A fetch that fails is tried again when they are next wanted. */
async function fetchQuest(): Promise<void> {
  if (fetching) return;
  fetching = true;
  const text = await fetch("/static/quest.md").then((reply) => reply.ok ? reply.text() : "").catch(() => "");
  if (text) quest.value = bind(text, CARD_GAME.terms);
  else fetching = false;
}

/** That of the game at this table, or else of the one chosen in the lobby or on the home page. */
export function book() {
  const isQuest = seatedAt.value ? view.value.board : (room.value ?? menu.value)?.plays === "quest";
  if (!isQuest) return CARD_GAME;
  fetchQuest();
  return quest.value;
}

export type Piece = string | { text: string; term: Term };

/** The text in pieces, with the first mention of each term marked. */
export function withKeywords(text: string, except?: Term): Piece[] {
  const pieces: Piece[] = [];
  const seen = new Set([except]);
  let from = 0;
  for (const found of text.matchAll(book().keyword)) {
    const term = book().bySpelling.get(found[1])!;
    if (seen.has(term)) continue;
    seen.add(term);
    pieces.push(text.slice(from, found.index), { text: found[0], term });
    from = found.index + found[0].length;
  }
  return [...pieces, text.slice(from)];
}

const plain = (text: string) => text.toLowerCase().replaceAll("’", "'").replaceAll("armour", "armor");

/** What mentions every word of the query. Terms that are named by it come first. */
export function search(query: string): { sections: Section[]; terms: Term[] } {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const fits = (...texts: string[]) => words.every((word) => plain(texts.join(" ")).includes(word));
  const rank = (term: Term) =>
    term.spellings.some((word) => plain(word) === words.join(" ")) ? 0 : fits(...term.spellings) ? 1 : 2;
  return {
    sections: book().sections
      .map((section) => ({ ...section, points: section.points.filter((it) => fits(section.title, it)) }))
      .filter((section) => section.points.length),
    terms: book().known.filter((term) => fits(...term.spellings, term.meaning)).sort((a, b) => rank(a) - rank(b)),
  };
}
