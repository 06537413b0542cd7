import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../wire.ts";
import { arrivedAt, latest } from "./game.ts";
import { room } from "./room.ts";

/** What remains of a time that the last update gave. It draws its component again while it runs. */
export function useTimeLeft(given: number, running: boolean, stepMs = 250): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), stepMs);
    return () => clearInterval(timer);
  }, [running, stepMs]);
  return Math.max(0, given - (running ? performance.now() - arrivedAt.value : 0));
}

export function offerClock(seat: number): Clock | undefined {
  return room.value ? latest.value.offer_clocks.find((clock) => clock.seats.includes(seat)) : undefined;
}

/** The nearest time at which the table will answer for this seat alone. */
export function limitOf(seat: number): Clock | undefined {
  const { clock } = latest.value;
  const limits = [
    clock?.kind === "limit" && clock.seats.includes(seat) ? clock : undefined,
    offerClock(seat),
  ];
  return limits.filter((limit) => !!limit).toSorted((a, b) => a.left_ms - b.left_ms)[0];
}

/** The countdown or beat that everyone shares. */
export function sharedClock(): Clock | null {
  const { clock } = latest.value;
  return clock?.kind === "limit" ? null : clock;
}
