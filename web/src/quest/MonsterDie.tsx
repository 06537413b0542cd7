import { dieColour } from "../words/dungeon.ts";
import { capital } from "../words/phrases.ts";
import { board } from "./layout.ts";
import { lastProwl } from "./Spot.tsx";

export function MonsterDie() {
  const colour = dieColour(board.value.die);
  return (
    <span
      key={lastProwl()}
      class={`monster-die num ${colour ?? "unrolled"}`}
      role="img"
      aria-label={`Monster Die: ${colour ?? "not yet rolled"}`}
    >
      {colour ? capital(colour) : "?"}
    </span>
  );
}
