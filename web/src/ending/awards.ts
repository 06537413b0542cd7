// Who did the most of what, from the game's events.

import type { FullEvent } from "../state/defaults.ts";
import { cardInfo } from "../state/game.ts";
import { NONE } from "../wire.ts";
import { count, figure } from "../words/phrases.ts";

export interface Award {
  title: string;
  glyph: string;
  seat: number;
  feat: string;
}

interface Contest {
  title: string;
  glyph: string;
  /** Who scores by this event, and how much. */
  score: (event: FullEvent) => false | [seat: number, points: number];
  feat: (points: number) => string;
}

const meddles = (e: FullEvent) =>
  e.word === "monsters" || e.cards.length > 0 ||
  (cardInfo(e.card).kind === "enhancer" && cardInfo(e.card).badge.startsWith("+"));

const CONTESTS: Contest[] = [
  {
    title: "Harbinger",
    glyph: "wax-seal",
    score: (e) => e.kind === "seal_opens" && e.word !== "correction" && [e.seat, 1],
    feat: (points) => `${count(points, "Seal")} opened`,
  },
  {
    title: "Damage Control",
    glyph: "padlock",
    score: (e) => e.kind === "seal_closes" && e.word !== "correction" && [e.seat, 1],
    feat: (points) => `${count(points, "Seal")} closed`,
  },
  {
    title: "Pest Control",
    glyph: "crossed-swords",
    score: (e) => e.kind === "win_fight" && [e.seat, e.cards.length],
    feat: (points) => `${count(points, "monster")} slain`,
  },
  {
    title: "Worst Friend",
    glyph: "death-skull",
    score: (e) =>
      e.kind === "curse"
        ? e.other !== e.seat && [e.other, 1]
        : e.kind === "play" && meddles(e) && [e.seat, 1],
    feat: (points) => count(points, "dirty trick"),
  },
  {
    title: "Sword for Hire",
    glyph: "shaking-hands",
    score: (e) => e.kind === "help" && [e.seat, 1],
    feat: (points) => `helped in ${count(points, "fight")}`,
  },
  {
    title: "Chew Toy",
    glyph: "monster-grasp",
    score: (e) => e.kind === "caught" && [e.seat, 1],
    feat: (points) => points === 1 ? "caught once" : `caught ${points} times`,
  },
  {
    title: "Shopkeeper",
    glyph: "two-coins",
    score: (e) => e.kind === "sell" && [e.seat, e.amount],
    feat: (points) => `${figure(points)} gold in sales`,
  },
  {
    title: "Cartographer",
    glyph: "treasure-map",
    score: (e) => e.kind === "explore" && [e.seat, 1],
    feat: (points) => `${count(points, "room")} found`,
  },
  {
    title: "Frequent Flyer",
    glyph: "magic-swirl",
    score: (e) => e.kind === "walk" && e.path.length > 2 && [e.seat, 1],
    feat: (points) => count(points, "Portal jump"),
  },
  {
    title: "Fastest Boots",
    glyph: "run",
    score: (e) => e.kind === "escape" && [e.seat, 1],
    feat: (points) => count(points, "escape"),
  },
];

/** A contest that nobody scored in has no award. A tie goes to the earlier seat. */
export function awards(events: FullEvent[], seats: number): Award[] {
  return CONTESTS.flatMap(({ title, glyph, score, feat }) => {
    const totals = Array<number>(seats).fill(0);
    for (const scored of events.map(score)) {
      if (scored && scored[0] !== NONE) totals[scored[0]] += scored[1];
    }
    const best = Math.max(...totals);
    return best > 0 ? [{ title, glyph, seat: totals.indexOf(best), feat: feat(best) }] : [];
  });
}
