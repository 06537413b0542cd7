import { Glyph } from "../parts/Glyph.tsx";
import { dieColour } from "../words/dungeon.ts";
import { capital } from "../words/phrases.ts";
import { board } from "./layout.ts";
import { lastProwl } from "./Spot.tsx";

/** Where it has no heading, it is `marked` as the monsters'. */
export function MonsterDie({ marked }: { marked?: boolean }) {
  const colour = dieColour(board.value.die);
  return (
    <span
      key={lastProwl()}
      class={`monster-die num ${colour ?? "unrolled"}`}
      role="img"
      aria-label={`Monster Die: ${colour ?? "not yet rolled"}`}
    >
      {marked && <Glyph name="monster-grasp" />}
      {colour ? capital(colour) : "?"}
    </span>
  );
}
