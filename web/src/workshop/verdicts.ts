// What the server has found wrong with an open pack's cards.

import { effect, signal } from "@preact/signals";
import type { CardReport, DraftCard, Flaw, PackReport } from "../wire.ts";
import { call, packApi, reasonOf } from "./api.ts";
import type { Draft } from "./draft.ts";
import { asList, TEXTS } from "./forms.ts";

const REVIEW_PAUSE_MS = 1200;

export type Health = "sound" | "manual" | "faulty";

export const manualKeys = ({ values }: DraftCard) =>
  (values.manual === true ? TEXTS : asList(values.manual)).filter((key) => values[key]);

/** What an edit to one card can mean for the others: their names, and the words that they may use. */
const reach = ({ table, values }: DraftCard) =>
  JSON.stringify([table, values.name, values.tags, values.type, values.tag, values.tile, values.copies]);

export class Verdicts {
  readonly flaws = signal(new Map<number, Flaw[]>());
  readonly report = signal<PackReport | null>(null);
  /** The cards as the latest review saw them, or as they have been checked since with no effect on others. */
  private judged = new Map<number, DraftCard>();
  private reviewing = false;

  constructor(private draft: Draft) {}

  healthOf(card: DraftCard): Health {
    if (this.flaws.value.get(card.id)?.some((flaw) => !flaw.manual)) return "faulty";
    return manualKeys(card).length ? "manual" : "sound";
  }

  /** Reviews the whole pack whenever it has been saved with changes that call for it. Gives a way to stop. */
  watch(): () => void {
    return effect(() => {
      const { unsaved, revision } = this.draft;
      if (unsaved.value || revision.value === this.report.value?.revision) return;
      const timer = setTimeout(() => this.review(), this.report.peek() ? REVIEW_PAUSE_MS : 0);
      return () => clearTimeout(timer);
    });
  }

  private async review(): Promise<void> {
    const cards = this.draft.cards.peek();
    const settled = cards.length === this.judged.size && cards.every((it) => this.judged.get(it.id) === it);
    if (this.reviewing || (settled && this.report.peek()?.flaws.length === 0)) return;
    this.reviewing = true;
    try {
      const report = await call<PackReport>("GET", packApi(this.draft.id, "report"));
      const flaws = new Map(report.cards.map(({ card, flaws }) => [card, flaws]));
      const seen = new Set(cards);
      // A card that has been edited meanwhile has had a check of its own.
      for (const card of this.draft.cards.peek()) {
        if (!seen.has(card)) flaws.set(card.id, this.flaws.peek().get(card.id) ?? []);
      }
      this.judged = new Map(cards.map((card) => [card.id, card]));
      this.flaws.value = flaws;
      this.report.value = report;
    } catch (error) {
      reasonOf(error); // The next save tries again.
    } finally {
      this.reviewing = false;
    }
  }

  /** Checks one card as it stands. The keys in `edited` are marked manual, or not, as they turn out to read. */
  async check(card: DraftCard, edited: string[], key = "", cursor = 0): Promise<CardReport> {
    const query = { card, key, cursor };
    const report = await call<CardReport>("POST", packApi(this.draft.id, "checks"), query);
    if (this.draft.all.peek().get(card.id) !== card) return report;
    const unread = report.manual === true ? TEXTS : asList(report.manual ?? undefined);
    const marked = TEXTS.filter((key) =>
      card.values[key] && (edited.includes(key) ? unread : manualKeys(card)).includes(key)
    );
    if (edited.length) this.mark(card, marked);
    const flaws = report.flaws.map((flaw) => flaw.text ? { ...flaw, manual: marked.includes(flaw.key) } : flaw);
    this.flaws.value = new Map(this.flaws.peek()).set(card.id, flaws);
    const before = this.judged.get(card.id);
    if (before && reach(before) === reach(card)) this.judged.set(card.id, this.draft.all.peek().get(card.id)!);
    return { ...report, flaws };
  }

  mark(card: DraftCard, keys: string[]): void {
    const all = TEXTS.every((key) => !card.values[key] || keys.includes(key));
    this.draft.amend(card.id, { manual: !keys.length ? undefined : all || keys });
  }
}
