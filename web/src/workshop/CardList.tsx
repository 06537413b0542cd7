// The pack's cards. Only the rows in sight are drawn, so that thousands cost no more than a dozen.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { visit } from "../state/route.ts";
import type { DraftCard } from "../wire.ts";
import { signed } from "../words/phrases.ts";
import { packPath } from "./api.ts";
import { useBench } from "./bench.ts";
import "./cardList.css";
import { newId } from "./draft.ts";
import { asText, formOf, formsFor, lookOf, nameOf, rankOf, wordingOf } from "./forms.ts";
import { Link } from "./Frame.tsx";

const ROW_PX = 54;
const SPARE_ROWS = 6;
const MARKS = { manual: ["hand", "Played by hand"], faulty: ["hazard-sign", "Needs mending"] };

const searchable = new WeakMap<DraftCard, string>();

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function wordsOf(card: DraftCard): string {
  if (!searchable.has(card)) searchable.set(card, plain(Object.values(card.values).join(" ")));
  return searchable.get(card)!;
}

export function Emblem({ table, icon }: { table: string; icon?: string }) {
  const { look, glyph } = lookOf(table);
  return (
    <span class={`emblem ${look}`}>
      <Glyph name={icon || glyph} inked />
    </span>
  );
}

function details({ table, values: { level, bonus, copies } }: DraftCard): string {
  return [
    wordingOf(table).title,
    table === "monster" && level && `Level ${level}`,
    typeof bonus === "number" && bonus && signed(bonus),
    typeof copies === "number" && copies > 1 && `${copies} copies`,
  ].filter(Boolean).join(" · ");
}

function Row({ card, at, count, open }: { card: DraftCard; at: number; count: number; open: boolean }) {
  const { draft, verdicts } = useBench();
  const health = verdicts.healthOf(card);
  return (
    <li style={{ top: `${at * ROW_PX}px` }} aria-posinset={at + 1} aria-setsize={count}>
      <Link to={packPath(draft.id, card.id)} class="row" aria-current={open ? "page" : undefined}>
        <Emblem table={card.table} icon={asText(card.values.icon)} />
        <span>
          <b class="num">{nameOf(card)}</b>
          <small>{details(card)}</small>
        </span>
        {health !== "sound" && (
          <span class={`mark ${health}`} role="img" aria-label={MARKS[health][1]} title={MARKS[health][1]}>
            <Glyph name={MARKS[health][0]} />
          </span>
        )}
      </Link>
    </li>
  );
}

function Rows({ cards, open }: { cards: DraftCard[]; open: number }) {
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const at = cards.findIndex((card) => card.id === open) * ROW_PX;
    const list = box.current!;
    if (at >= 0) list.scrollTop = Math.min(at, Math.max(list.scrollTop, at + ROW_PX - list.clientHeight));
  }, [open]);
  const rows = Math.ceil(innerHeight / ROW_PX) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(Math.floor(top / ROW_PX) - SPARE_ROWS, cards.length - rows));
  return (
    <div class="rows" ref={box} onScroll={(event) => setTop(event.currentTarget.scrollTop)}>
      <ul style={{ height: `${cards.length * ROW_PX}px`, "--row": `${ROW_PX}px` }} aria-label="Cards">
        {cards.slice(first, first + rows).map((card, at) => (
          <Row key={card.id} card={card} at={first + at} count={cards.length} open={card.id === open} />
        ))}
      </ul>
      {!cards.length && <p class="soft">No cards here.</p>}
    </div>
  );
}

export function NewCardSheet({ onClose }: { onClose: () => void }) {
  const { draft } = useBench();
  function add(table: string): void {
    const { title, starter } = wordingOf(table);
    const name = formOf(table).kind && { name: draft.freeName(`New ${title}`) };
    const card = { id: newId(), table, values: { ...name, ...starter } };
    draft.put(card);
    onClose();
    visit(packPath(draft.id, card.id));
  }
  return (
    <Sheet title="What kind of card?" glyph="quill-ink" onClose={onClose}>
      <div class="kinds">
        {formsFor(draft.game).map(({ table }) => (
          <button key={table} type="button" class="pick" onClick={() => add(table)}>
            <Emblem table={table} />
            <span>
              {wordingOf(table).title} <small>{wordingOf(table).about}</small>
            </span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}

export function CardList({ open, onAdd }: { open: number; onAdd: () => void }) {
  const { draft, verdicts } = useBench();
  const [query, setQuery] = useState("");
  const [only, setOnly] = useState("");
  const all = draft.cards.value;
  const sorted = useMemo(() => all.toSorted((a, b) => rankOf(a.table) - rankOf(b.table) || a.id - b.id), [all]);
  const words = plain(query).split(/\s+/).filter(Boolean);
  const shown = sorted.filter((card) =>
    (!only || card.table === only || (only in MARKS && verdicts.healthOf(card) === only)) &&
    words.every((word) => wordsOf(card).includes(word))
  );
  const tables = new Set([...sorted.map((card) => card.table), ...only && !(only in MARKS) ? [only] : []]);
  const ailing = all.filter((card) => verdicts.healthOf(card) !== "sound").length;
  return (
    <nav class="card-list panel" aria-label="The pack">
      <Link to={packPath(draft.id, "about")} class="row" aria-current={open < 0 ? "page" : undefined}>
        <span class="emblem race">
          <Glyph name="scroll-unfurled" inked />
        </span>
        <span>
          <b class="num">The whole pack</b>
          <small>{ailing ? `${ailing.toLocaleString("en")} to look at` : "Its name, and how it stands"}</small>
        </span>
      </Link>
      <div class="filters">
        <input
          class="entry"
          type="search"
          aria-label="Find a card"
          placeholder="Find…"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <select class="entry" aria-label="Show" value={only} onChange={(event) => setOnly(event.currentTarget.value)}>
          <option value="">All cards</option>
          {Object.entries(MARKS).map(([health, [, label]]) => <option key={health} value={health}>{label}</option>)}
          {[...tables].map((table) => <option key={table} value={table}>{wordingOf(table).title}</option>)}
        </select>
      </div>
      <Rows cards={shown} open={open} />
      <button type="button" class="button yes" onClick={onAdd}>
        <Glyph name="quill-ink" />New card
      </button>
    </nav>
  );
}
