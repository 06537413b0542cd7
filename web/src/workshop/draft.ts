// An open pack: what is on the screen, what the server has, and the saving that closes the gap.

import { batch, computed, signal } from "@preact/signals";
import type { DraftCard, GameName, PackChanges, Revision, SavedPack } from "../wire.ts";
import { call, packApi, reasonOf, Refusal } from "./api.ts";
import { asText, nameOf } from "./forms.ts";
import { takeJournals, writeJournal } from "./journal.ts";
import { type Edit, merge, same, type Version } from "./merging.ts";

/** The pack's name and description are edited, merged and journalled as a card is. */
export const HEADING = -1;
const PAUSE_MS = 500;
const RETRY_MS = 3000;
const LONGEST_NAME = 60;

type Cards = Map<number, DraftCard>;
export type Changes = Map<number, Version>;

function cardsOf({ document: { name, about, cards } }: SavedPack): Cards {
  const heading = { id: HEADING, table: "pack", values: { name, about } };
  return new Map([heading, ...cards].map((card) => [card.id, card]));
}

let lastId = 0;
/** Later than every card before it, and not the same as another tab's. */
export const newId = () => lastId = Math.max(lastId + 1, Date.now() * 1000 + Math.floor(Math.random() * 1000));

export class Draft {
  readonly id: string;
  readonly game: GameName;
  readonly all = signal<Cards>(new Map());
  readonly cards = computed(() => [...this.all.value.values()].filter((card) => card.id !== HEADING));
  readonly name = computed(() => asText(this.all.value.get(HEADING)!.values.name));
  readonly revision = signal(0);
  readonly unsaved = signal(false);
  /** Why the last save failed. */
  readonly trouble = signal<Refusal | null>(null);
  /** What merging has done that the author should know. */
  readonly news = signal<string[]>([]);
  readonly undoable = signal<{ label: string; before: Changes; after: Changes }[]>([]);
  /** Every unsaved edit would outlive the tab. */
  journalled = true;
  private saved: Cards = new Map();
  private doubtful = new Map<number, Version[]>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(pack: SavedPack) {
    this.id = pack.id;
    this.game = pack.document.game;
    this.rebase(pack, takeJournals(pack.id).flat());
  }

  /** With a `label`, it can be undone. */
  change(changes: Changes, label?: string): void {
    const all = new Map(this.all.peek());
    const before: Changes = new Map([...changes.keys()].map((id) => [id, all.get(id) ?? null]));
    changes.forEach((card, id) => card ? all.set(id, card) : all.delete(id));
    batch(() => {
      if (label) this.undoable.value = [...this.undoable.peek(), { label, before, after: changes }];
      this.show(all);
    });
  }

  put(card: DraftCard, label?: string): void {
    this.change(new Map([[card.id, card]]), label);
  }

  /** A card that has been deleted meanwhile stays so. An undefined value takes its key away. */
  amend(id: number, values: Partial<DraftCard["values"]>): void {
    const card = this.all.peek().get(id);
    if (!card) return;
    const entries = Object.entries({ ...card.values, ...values }).filter(([, value]) => value !== undefined);
    const next = Object.fromEntries(entries) as DraftCard["values"];
    if (!same(next, card.values)) this.put({ ...card, values: next });
  }

  /** If that throws away later edits, it can be undone in turn. */
  undo(): Changes {
    const { before, after } = this.undoable.peek().at(-1)!;
    this.undoable.value = this.undoable.peek().slice(0, -1);
    const edited = [...after].some(([id, card]) => !same(card, this.all.peek().get(id) ?? null));
    this.change(before, edited ? "That took back your later changes too." : undefined);
    return before;
  }

  /** A name like this one that no card has. */
  freeName(wanted: string, among: Iterable<DraftCard> = this.cards.peek()): string {
    const taken = new Set([...among].map((card) => nameOf(card).toLowerCase()));
    let name = wanted.slice(0, LONGEST_NAME);
    const stem = wanted.replace(/ \d+$/, "").slice(0, LONGEST_NAME - 5);
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} ${count}`;
    return name;
  }

  /** Resolves once the server has everything. Throws a `Refusal` if it cannot be saved. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(async () => {
      try {
        while (this.edits().length) await this.send();
        this.trouble.value = null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.trouble.value = error;
        if (!error.status || error.status >= 500) this.saveAfter(RETRY_MS);
        throw error;
      }
    });
  }

  /** For when the pack is gone from the server. Gives the new one's id. */
  async saveAsNew(): Promise<string> {
    const about = asText(this.all.peek().get(HEADING)!.values.about);
    const document = { name: this.name.peek(), about, game: this.game, cards: this.cards.peek() };
    const { id } = await call<SavedPack>("POST", "workshop/packs", { document });
    writeJournal(this.id, []);
    return id;
  }

  /** Takes in what other tabs and devices have saved. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.fetch()).catch((error) => void reasonOf(error));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.queue = this.queue.then(work, work);
  }

  private saveAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush().catch(reasonOf), delay);
  }

  private edits(): Edit[] {
    const all = this.all.peek();
    const ids = new Set(this.doubtful.keys());
    all.forEach((card, id) => this.saved.get(id) !== card && ids.add(id));
    this.saved.forEach((_, id) => all.has(id) || ids.add(id));
    return [...ids].map((id) => ({
      id,
      mine: all.get(id) ?? null,
      known: [this.saved.get(id) ?? null, ...this.doubtful.get(id) ?? []],
    }));
  }

  private show(all: Cards): void {
    this.all.value = all;
    const edits = this.edits();
    this.journalled = writeJournal(this.id, edits);
    this.unsaved.value = edits.length > 0;
    if (edits.length) this.saveAfter(PAUSE_MS);
  }

  private async send(): Promise<void> {
    const edits = this.edits();
    const sent = this.all.peek();
    const heading = edits.find(({ id }) => id === HEADING)?.mine?.values;
    const changes: PackChanges = {
      revision: this.revision.peek(),
      ...heading && { name: asText(heading.name), about: asText(heading.about) },
      put: edits.flatMap(({ id, mine }) => mine && id !== HEADING ? [mine] : []),
      remove: edits.filter(({ mine }) => !mine).map(({ id }) => id),
    };
    for (const { id, mine, known } of edits) this.doubtful.set(id, [...new Set([...known.slice(1), mine])]);
    try {
      const { revision } = await call<Revision>("PATCH", packApi(this.id), changes);
      this.saved = sent;
      this.doubtful.clear();
      batch(() => {
        this.revision.value = revision;
        this.show(this.all.peek());
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 409) throw error;
      await this.fetch(true);
    }
  }

  private async fetch(stale = false): Promise<void> {
    const pack = await call<SavedPack>("GET", packApi(this.id));
    if (!stale && pack.revision === this.revision.peek()) return;
    this.rebase(pack, this.edits());
  }

  private rebase(pack: SavedPack, edits: Edit[]): void {
    const shown = this.all.peek();
    this.saved = cardsOf(pack);
    // A card that has not changed stays the same object, so that nothing about it is checked again.
    this.saved.forEach((card, id) => same(card, shown.get(id)) && this.saved.set(id, shown.get(id)!));
    this.doubtful.clear();
    const all = new Map(this.saved);
    const news: string[] = [];
    for (const edit of edits) {
      const { card, rival, news: told } = merge(edit, all.get(edit.id) ?? null);
      if (!card) all.delete(edit.id);
      else if (!same(card, all.get(edit.id))) all.set(edit.id, card);
      if (told) news.push(told);
      if (rival) news.push(this.keepRival(rival, all));
    }
    batch(() => {
      this.revision.value = pack.revision;
      this.news.value = [...this.news.peek(), ...news];
      this.show(all);
    });
  }

  private keepRival(rival: DraftCard, all: Cards): string {
    if (rival.id === HEADING) {
      const { name, about } = rival.values;
      return `Elsewhere, the pack’s name and description were changed to “${name}” and “${about}”. Yours were kept.`;
    }
    const name = this.freeName(`${nameOf(rival).slice(0, 40)} (other version)`, all.values());
    const copy = { ...rival, id: newId(), values: { ...rival.values, ..."name" in rival.values && { name } } };
    all.set(copy.id, copy);
    return `“${nameOf(rival)}” was also changed elsewhere. Both are kept: that one is “${nameOf(copy)}”.`;
  }
}
