import { events } from "../state/game.ts";
import { NONE } from "../wire.ts";

/** What this turn's kick found: two cards for an Epic seat. */
export function doorsKicked(): number[] {
  const thisTurn = events.value.slice(events.value.findLastIndex((event) => event.kind === "turn") + 1);
  return thisTurn.filter((event) => event.kind === "kick" && event.card !== NONE).map((event) => event.card);
}
