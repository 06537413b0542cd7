import { view } from "../state/game.ts";
import { signed } from "../words/phrases.ts";
import "./facts.css";
import { Glyph } from "./Glyph.tsx";
import { handsOf, ranksUsed } from "./outfit.ts";

/** What is unusual about a character, as a glyph and a figure each; `worded` adds what they are. */
export function Facts({ seat, worded }: { seat: number; worded?: boolean }) {
  const { run_bonus, level } = view.value.seats[seat];
  const [ranks, hands] = [ranksUsed(seat), handsOf(seat)];
  const facts = [
    run_bonus !== 0 && ["run", signed(run_bonus), "to Run Away"],
    ranks > 0 && ["power-lightning", `${ranks}/${level}`, "ranks"],
    hands !== 2 && ["hand", String(hands), hands === 1 ? "Hand" : "Hands"],
  ].filter((fact) => fact !== false);
  if (!facts.length) return null;
  return (
    <span class="seat-facts">
      {facts.map(([glyph, value, what]) => (
        <span key={glyph} title={`${value} ${what}`}>
          <Glyph name={glyph} />
          {value}
          <span class={worded ? undefined : "unseen"}>{` ${what}`}</span>
        </span>
      ))}
    </span>
  );
}
