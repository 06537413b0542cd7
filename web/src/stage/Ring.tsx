import { useEffect, useState } from "preact/hooks";
import { play } from "../fx/sound.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { arrivedAt, latest } from "../state/game.ts";
import { stillness } from "../state/ui.ts";
import type { Clock } from "../wire.ts";

const TICKING_SECONDS = 3;

export function Ring({ clock }: { clock: Clock }) {
  const { held } = latest.value;
  const [, redraw] = useState(0);
  const left = Math.max(0, clock.left_ms - (held ? 0 : performance.now() - arrivedAt.value));
  const seconds = Math.ceil(left / 1000);
  const counts = clock.kind === "countdown";

  useEffect(() => {
    if (held) return;
    const timer = setInterval(() => redraw(performance.now()), stillness.peek() ? 250 : 40);
    return () => clearInterval(timer);
  }, [held]);
  useEffect(() => {
    if (counts && !held && seconds > 0 && seconds <= TICKING_SECONDS) play("tick");
  }, [seconds]);

  return (
    <span
      class="ring"
      role="timer"
      aria-label={held ? "Held" : `${seconds} seconds left`}
      style={{ "--left": left / (clock.total_ms || 1) }}
    >
      {held ? <Glyph name="hand" /> : counts ? seconds : <Glyph name="hourglass" />}
    </span>
  );
}
