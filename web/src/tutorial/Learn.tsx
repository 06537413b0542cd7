import { Glyph } from "../parts/Glyph.tsx";
import { book, CARD_GAME } from "../rules/book.ts";
import { openRules } from "../rules/reading.ts";
import { visit } from "../state/route.ts";
import { bookmark } from "./progress.ts";
import "./tutorial.css";

/** The first screen's ways to learn the game. */
export function Learn() {
  const { step, finished } = bookmark.value;
  const invitation = book() === CARD_GAME ? "Learn to play" : "Learn the card game";
  return (
    <div class="learn">
      <button
        type="button"
        class={finished ? "button slim" : "button slim yes"}
        onClick={() => visit("/learn")}
      >
        <Glyph name="graduate-cap" />
        {step ? "Carry on learning" : invitation}
        {!step && <small>5 min</small>}
      </button>
      <button type="button" class="button slim" onClick={() => openRules()}>
        <Glyph name="book-cover" />Rules
      </button>
    </div>
  );
}
