import { Card } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { latest, litCards, mySeat } from "../state/game.ts";
import { upright } from "../state/ui.ts";
import "./hand.css";

/** The most cards that one row shows well. */
const ROW = { upright: 6, wide: 10 };

const SHORT_REASON = 32;

export function Hand() {
  const { hand, dead } = mySeat.value;
  const rows = hand.length > ROW[upright.value ? "upright" : "wide"] ? 2 : 1;
  const why = (card: number) => litCards.value.has(card) ? undefined : latest.value.reasons[card];
  // A long reason that holds for several cards is spelt out on the first.
  const repeated = (card: number, at: number) =>
    (why(card) ?? "").length > SHORT_REASON && hand.slice(0, at).some((other) => why(other) === why(card));
  return (
    <section class={classes("hand", rows === 2 && "two-rows")} aria-label="Your hand" data-anchor="hand">
      <ul style={{ "--columns": Math.ceil(hand.length / rows) || 1 }}>
        {hand.map((card, at) => (
          <li key={card} style={{ "--lean": hand.length > 1 ? at / (hand.length - 1) - .5 : 0 }}>
            <Card card={card} why={why(card)} terse={repeated(card, at)} />
          </li>
        ))}
      </ul>
      {!hand.length && (
        <p class="soft">
          {dead ? "You are dead. You get new cards on your next turn." : "Your hand is empty."}
        </p>
      )}
    </section>
  );
}
