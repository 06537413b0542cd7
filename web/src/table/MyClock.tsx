import { TimeLeft } from "../stage/Ring.tsx";
import { me } from "../state/game.ts";
import { limitOf } from "../state/time.ts";

export function MyClock() {
  const clock = limitOf(me.value);
  return clock
    ? (
      <span class="my-clock">
        <TimeLeft ms={clock.left_ms} label="Your time" />
      </span>
    )
    : null;
}
