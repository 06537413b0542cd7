import { Glyph } from "../parts/Glyph.tsx";
import { openRules } from "../rules/reading.ts";
import { visit } from "../state/route.ts";
import { bookmark } from "./progress.ts";
import "./tutorial.css";

/** The first screen's ways to learn the game. */
export function Learn() {
  const { step, finished } = bookmark.value;
  return (
    <div class="learn">
      <button
        type="button"
        class={finished ? "button slim" : "button slim yes"}
        onClick={() => visit("/learn")}
      >
        <Glyph name="graduate-cap" />
        {step ? "Carry on learning" : "Learn to play"}
        {!step && <small>5 min</small>}
      </button>
      <button type="button" class="button slim" onClick={() => openRules()}>
        <Glyph name="book-cover" />Rules
      </button>
    </div>
  );
}
