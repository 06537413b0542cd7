// A table sends only what has changed since its last update.

import type { SeatView, TableView, Update } from "../wire.ts";

export interface Patch extends Partial<Omit<Update, "type" | "view">> {
  type: "patch";
  view: Partial<Omit<TableView, "seats">> & { seats: (SeatView | null)[] };
}

export function patched(last: Update, patch: Patch): Update {
  const seats = patch.view.seats.map((seat, place) => seat ?? last.view.seats[place]);
  return { ...last, ...patch, type: "update", view: { ...last.view, ...patch.view, seats } };
}
