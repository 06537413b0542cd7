// A row of my cards in play. When it is crowded, cards of one shelf fold into a pile that opens the shelf.

import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { type Shelf, shelfOf } from "../parts/outfit.ts";
import { isLit, TokenButton } from "../parts/Token.tsx";
import { openShelf } from "../sheets/SeatSheet.tsx";
import { me } from "../state/game.ts";
import type { InPlay } from "../wire.ts";
import { count } from "../words/phrases.ts";
import "./kit.css";

/** In the order in which they fold: what is least looked at goes first. */
const PILES: [Shelf, { label: string; look: string; glyph: string }][] = [
  ["Carried", { label: "Bag", look: "bagged", glyph: "knapsack" }],
  ["Backpack", { label: "Pack", look: "bagged", glyph: "knapsack" }],
  ["Belt", { label: "Belt", look: "one-shot", glyph: "health-potion" }],
  ["Character", { label: "Traits", look: "trait", glyph: "drama-masks" }],
  ["Powers", { label: "Powers", look: "power", glyph: "power-lightning" }],
  ["Equipped", { label: "Gear", look: "item", glyph: "breastplate" }],
  ["Retinue", { label: "Crew", look: "steed", glyph: "horse-head" }],
];

function Pile({ shelf, size }: { shelf: Shelf; size: number }) {
  const { label, look, glyph } = new Map(PILES).get(shelf)!;
  return (
    <button type="button" class={classes("kit-pile", look)} onClick={() => openShelf(me.value, shelf)}>
      <span aria-hidden="true">
        <Glyph name={glyph} />
        {size}
      </span>
      {label}
      <span class="unseen">: {count(size, "card")}</span>
    </button>
  );
}

/** What can be played never folds. Nothing does, up to `most` cards; past that, as much as leaves `room`. */
export function Kit({ cards, room, most = room }: { cards: InPlay[]; room: number; most?: number }) {
  const idle = Map.groupBy(cards.filter((it) => !isLit(it.card)), shelfOf);
  const folded = new Set<Shelf>();
  let width = cards.length;
  for (const [shelf] of cards.length > most ? PILES : []) {
    const size = idle.get(shelf)?.length ?? 0;
    if (width <= room || size < 2) continue;
    folded.add(shelf);
    width -= size - 1;
  }
  return cards.map((it) => {
    const shelf = shelfOf(it);
    if (isLit(it.card) || !folded.has(shelf)) return <TokenButton key={it.card} card={it.card} />;
    const pile = idle.get(shelf)!;
    return pile[0] === it && <Pile key={shelf} shelf={shelf} size={pile.length} />;
  });
}
