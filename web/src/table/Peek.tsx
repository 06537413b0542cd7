import { useLayoutEffect, useRef } from "preact/hooks";
import { WholeCard } from "../parts/Card.tsx";
import { faceOf, latest, litCards } from "../state/game.ts";
import { peeked } from "../state/ui.ts";
import "./peek.css";

const MARGIN = 16;

/** The whole of the card under the mouse, placed beside it. */
export function Peek() {
  const peek = peeked.value;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!peek || !ref.current) return;
    // A card that has left the page sends no word that the mouse has left it.
    if (!document.querySelector(`[data-card="${peek.card}"]:is(:hover, :focus)`)) {
      return void (peeked.value = null);
    }
    const { offsetWidth: width, offsetHeight: height, style } = ref.current;
    const { box } = peek;
    const above = box.top > innerHeight * .66 && box.top > height + 2 * MARGIN;
    const beside = box.left > innerWidth / 2 ? box.left - width - MARGIN : box.right + MARGIN;
    const within = (wanted: number, room: number) => `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
    style.left = within(above ? box.left + (box.width - width) / 2 : beside, innerWidth - width);
    style.top = within(
      above ? box.top - height - MARGIN : box.top + (box.height - height) / 2,
      innerHeight - height,
    );
  });
  if (!peek) return null;
  const why = litCards.value.has(peek.card) ? "" : latest.value.reasons[peek.card];
  return (
    <div class="peek" ref={ref} aria-hidden="true">
      <WholeCard card={faceOf(peek.card)} />
      {why && <p class="reason">{why}</p>}
    </div>
  );
}
