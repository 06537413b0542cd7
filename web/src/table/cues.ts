import { computed, effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { play } from "../fx/sound.ts";
import { together } from "../state/company.ts";
import { arrivedAt, latest, me, view } from "../state/game.ts";

const needed = computed(() => latest.value.needed);

function call(): () => void {
  // Someone who is watching their own turn, or a game that cannot go on without them, knows already.
  if (document.hidden || (together.value && (view.value.turn !== me.value || latest.value.proposal))) {
    play("chime", 0, arrivedAt.value);
  }
  document.title = "Your move · Doorkick";
  return () => void (document.title = "Doorkick");
}

/** A chime and the tab's title say that the table is waiting for me. Neither waits for the page to be drawn. */
export function useCues(): void {
  useEffect(() => effect(() => needed.value ? untracked(call) : undefined), []);
}
