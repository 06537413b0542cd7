// The clocks: a ring for the one that everyone shares, and plain figures for one seat's own.

import { useEffect } from "preact/hooks";
import { play } from "../fx/sound.ts";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { latest } from "../state/game.ts";
import { useTimeLeft } from "../state/time.ts";
import { stillness } from "../state/ui.ts";
import type { Clock } from "../wire.ts";
import { count } from "../words/phrases.ts";

const TICKING_SECONDS = 3;
export const LOW_SECONDS = 10;

export function Ring({ clock, silent }: { clock: Clock; silent?: boolean }) {
  const { stopped, held } = latest.value;
  const left = useTimeLeft(clock.left_ms, !stopped, stillness.value ? 250 : 40);
  const seconds = Math.ceil(left / 1000);
  const counts = clock.kind === "countdown";

  useEffect(() => {
    if (counts && !silent && !stopped && seconds > 0 && seconds <= TICKING_SECONDS) play("tick");
  }, [seconds]);

  return (
    <span
      class="ring"
      role="timer"
      aria-label={held ? "Held" : stopped ? "Stopped" : `${count(seconds, "second")} left`}
      style={{
        "--left": (stillness.value ? Math.min(seconds * 1000, clock.total_ms) : left) / (clock.total_ms || 1),
      }}
    >
      {stopped
        ? <Glyph name={held ? "hand" : "pause-button"} />
        : counts
        ? seconds
        : <Glyph name="hourglass" />}
    </span>
  );
}

export function TimeLeft(
  { ms, label, running = !latest.value.stopped }: { ms: number; label: string; running?: boolean },
) {
  const seconds = Math.ceil(useTimeLeft(ms, running) / 1000);
  return (
    <span
      class={classes("time-left", seconds <= LOW_SECONDS && "low")}
      role="timer"
      aria-label={`${label}: ${count(seconds, "second")}${running ? "" : ", stopped"}`}
    >
      <Glyph name={!running ? "pause-button" : seconds <= LOW_SECONDS ? "hazard-sign" : "hourglass"} />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
