// Holding the table: by pressing Wait!, or, alone among bots, by having a card, a sheet or a hint open.
// Among people a hold is seen and paid for, so only Wait! makes one.

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hint, pondering } from "../hints/state.ts";
import { lookingUp } from "../rules/reading.ts";
import { NONE } from "../wire.ts";
import { seated, together } from "./company.ts";
import { latest, me, view } from "./game.ts";
import { handingOn, hold, link, moving, send } from "./link.ts";
import { sheet, zoomed } from "./ui.ts";

const pressed = signal(false);

export const holding = computed(() =>
  together.value ? latest.value.holders.includes(me.value) : pressed.value
);

export function toggleWait(): void {
  if (together.value) hold(!holding.value);
  else pressed.value = !pressed.value;
}

function reading(): boolean {
  const hinted = pondering.value || hint.value?.move;
  if (!sheet.value && zoomed.value === NONE && !lookingUp.value && !hinted) return false;
  // A hold stops the bots too, and one of them owes an answer.
  return !latest.value.needed && !view.value.offers.some((offer) => offer.by === me.value);
}

export function useHold(): void {
  const busy = moving.value;
  const alone = seated.value && !together.value;
  const linked = link.value === "live" && !handingOn.value;
  const wanted = alone && linked && !busy && (pressed.value || reading());
  // The table lets go by itself when the seat moves.
  useEffect(() => void (pressed.value = false), [busy]);
  useEffect(() => {
    if (!wanted) return;
    send({ type: "hold", held: true });
    return () => send({ type: "hold", held: false });
  }, [wanted]);
  // A hold can outlive the page that asked for it.
  useEffect(() => {
    if (alone && linked && latest.value.held && !wanted) pressed.value = true;
  }, [linked, alone]);
}
