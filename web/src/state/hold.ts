// Holding the table: by pressing Wait!, or by having a card or a sheet open.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lookingUp } from "../rules/reading.ts";
import { NONE } from "../wire.ts";
import { latest, me, players, view } from "./game.ts";
import { link, moving, send } from "./link.ts";
import { sheet, zoomed } from "./ui.ts";

export const waitPressed = signal(false);

function reading(): boolean {
  if (!sheet.value && zoomed.value === NONE && !lookingUp.value) return false;
  // A hold stops the bots too, and one of them owes an answer.
  if (view.value.offers.some((offer) => offer.by === me.value)) return false;
  const alone = players.value.filter((player) => !player.bot).length === 1;
  return !latest.value.needed && (alone || latest.value.held || latest.value.clock !== null);
}

export function useHold(): void {
  const busy = moving.value;
  const wanted = link.value === "live" && !busy && (waitPressed.value || reading());
  // The table lets go by itself when the seat moves.
  useEffect(() => void (waitPressed.value = false), [busy]);
  useEffect(() => {
    if (!wanted) return;
    send({ type: "hold", held: true });
    return () => send({ type: "hold", held: false });
  }, [wanted]);
  // A hold can outlive the page that asked for it.
  useEffect(() => {
    if (link.value === "live" && latest.value.held && !wanted) waitPressed.value = true;
  }, [link.value]);
}
