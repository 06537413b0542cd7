// Where each line of talk falls among the game's events, and which lines are new.

import { computed, effect, signal } from "@preact/signals";
import { events, seatedAt } from "./game.ts";
import { historyEnd, lines, room, venue } from "./room.ts";
import { preferences, stored } from "./stored.ts";

/** In place of a count of events, for what was said before the deal. */
export const BEFORE_THE_DEAL = -1;

/** How many events came before each line. The table does not say, so it is noted here and kept for a refresh. */
const woven = stored("talk", { game: "", after: {} as Record<number, number> });

effect(() => {
  if (!room.value || !venue.value || !lines.value.length) return;
  const { stage, game: dealt } = room.value;
  if (stage !== "lobby" && !seatedAt.value) return;
  const game = `${venue.value.table} ${stage === "lobby" ? dealt + 1 : dealt}`;
  const told = stage === "lobby" ? BEFORE_THE_DEAL : events.value.length;
  const old = woven.peek();
  // An undo takes events away.
  const place = (id: number) =>
    Math.min(told, id in old.after ? (old.game === game ? old.after[id] : BEFORE_THE_DEAL) : told);
  if (old.game === game && lines.value.every(({ id }) => old.after[id] === place(id))) return;
  woven.value = { game, after: Object.fromEntries(lines.value.map(({ id }) => [id, place(id)])) };
});

const heeded = computed(() => lines.value.filter((line) => line.kind !== "remark" || preferences.value.remarks));

export const talk = computed(() =>
  heeded.value.map((line) => ({ line, after: woven.value.after[line.id] ?? events.value.length }))
);

/** The lines that have come since this page joined. */
export const news = computed(() => heeded.value.filter((line) => line.id > historyEnd.value));

const lastRead = signal({ table: "", id: 0 });

export const unread = computed(() => {
  const read = lastRead.value.table === venue.value?.table ? lastRead.value.id : 0;
  return news.value.filter((line) =>
    line.id > read && (line.kind === "chat" || line.kind === "taunt") && line.member !== room.value?.you
  )
    .length;
});

export const markRead = () =>
  lastRead.value = { table: venue.peek()?.table ?? "", id: lines.peek().at(-1)?.id ?? 0 };
