import { useEffect, useRef } from "preact/hooks";
import { Card } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { stepsThrough } from "../parts/stepsThrough.ts";
import { latest, litCards, mySeat, view } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import "./hand.css";

/** The most cards that one row shows well. */
const ROW = { compact: 6, wide: 8 };

const SHORT_REASON = 32;

/** A large hand scrolls, and the one card that answers a Curse or a die may be off its end. */
function revealLit(row: HTMLElement): void {
  const edge = row.getBoundingClientRect();
  const lit = [...row.querySelectorAll(".playable")].map((card) => card.getBoundingClientRect());
  if (!lit.length || lit.some((box) => box.left >= edge.left && box.right <= edge.right)) return;
  row.scrollBy((lit[0].left + lit[0].right - edge.left - edge.right) / 2, 0);
}

export function Hand() {
  const row = useRef<HTMLUListElement>(null);
  useEffect(() => void (row.current && revealLit(row.current)), [[...litCards.value].join()]);
  const { hand, dead } = mySeat.value;
  const comeback = view.value.board ? "You come back in the Entrance, with new cards," : "You get new cards";
  const rows = hand.length > ROW[compact.value || view.value.board ? "compact" : "wide"] ? 2 : 1;
  const why = (card: number) => litCards.value.has(card) ? undefined : latest.value.reasons[card];
  // A long reason that holds for several cards is spelt out on the first.
  const repeated = (card: number, at: number) =>
    (why(card) ?? "").length > SHORT_REASON && hand.slice(0, at).some((other) => why(other) === why(card));
  return (
    <section class={classes("hand", rows === 2 && "two-rows")} aria-label="Your hand" data-anchor="hand">
      <ul
        ref={row}
        onKeyDown={stepsThrough(".card")}
        style={{ "--columns": Math.ceil(hand.length / rows) || 1 }}
      >
        {hand.map((card, at) => (
          <li key={card} style={{ "--lean": hand.length > 1 ? at / (hand.length - 1) - .5 : 0 }}>
            <Card card={card} why={why(card)} terse={repeated(card, at)} />
          </li>
        ))}
      </ul>
      {!hand.length && (
        <p class="soft">
          {dead ? `You are dead. ${comeback} on your next turn.` : "Your hand is empty."}
        </p>
      )}
    </section>
  );
}
