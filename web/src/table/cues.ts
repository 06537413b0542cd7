import { useEffect } from "preact/hooks";
import { play } from "../fx/sound.ts";
import { together } from "../state/company.ts";
import { latest, me, view } from "../state/game.ts";

/** A chime and the tab's title say that the table is waiting for me. */
export function useCues(): void {
  const { needed } = latest.value;
  useEffect(() => {
    if (!needed) return;
    // Someone who is watching their own turn, or a game that cannot go on without them, knows already.
    if (document.hidden || (together.value && (view.value.turn !== me.value || latest.value.proposal))) {
      play("chime");
    }
    document.title = "Your move · Doorkick";
    return () => void (document.title = "Doorkick");
  }, [needed]);
}
