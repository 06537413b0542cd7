import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { finish } from "../state/actions.ts";
import { paused } from "../state/company.ts";
import { latest } from "../state/game.ts";
import { act } from "../state/link.ts";
import { compact, sheet, zoomed } from "../state/ui.ts";
import { announce } from "../table/Announcer.tsx";
import { NONE } from "../wire.ts";
import "./hint.css";
import { dismissHint, hint, hintsAllowed, pondering, toggleHint } from "./state.ts";
import { targets } from "./targets.ts";

/** Rows scroll and the board pans, and neither says when it has stopped. */
const FOLLOW_MS = 100;

export function HintButton({ brief }: { brief?: boolean }) {
  if (!hintsAllowed.value || paused.value) return null;
  return (
    <button
      type="button"
      class={`ask-hint ${brief ? "speed-toggle undo" : "button slim quiet"}`}
      aria-expanded={!!hint.value}
      aria-busy={pondering.value}
      onClick={toggleHint}
    >
      <Glyph name="light-bulb" />Hint
    </button>
  );
}

export function HintNote() {
  if (!hint.value) return null;
  const { move, text } = hint.value;
  // A question's sheet stays for as long as there is more to answer.
  const make = sheet.value?.kind === "question" ? act : finish;
  return (
    <section class="hint-note paper" aria-label="Hint">
      <p>
        <Glyph name="light-bulb" />
        {text}
      </p>
      {move && <button type="button" class="button slim yes" onClick={() => make(move)}>Do it</button>}
      <button type="button" class="button square" aria-label="Dismiss the hint" onClick={dismissHint}>×</button>
    </section>
  );
}

function Finger() {
  const [spot, setSpot] = useState("");
  useEffect(() => {
    const timer = setInterval(() => {
      const box = document.querySelector("[data-hinted]")?.getBoundingClientRect();
      setSpot(box ? `left: ${Math.round(box.left + box.width / 2)}px; top: ${Math.round(box.top)}px` : "");
    }, FOLLOW_MS);
    return () => clearInterval(timer);
  }, []);
  return spot ? <span class="finger" style={spot}><Glyph name="pointing" inked /></span> : null;
}

/** Reads the hint out, and points at whatever it names. */
export function HintPointer() {
  const shown = hint.value;
  useEffect(() => announce(shown ? `Hint: ${shown.text}` : ""), [shown]);
  useEffect(() => {
    const found = shown?.move ? targets(shown.move, zoomed.value) : [];
    for (const element of found) element.setAttribute("data-hinted", "");
    // The board is moved by its camera alone.
    found.find((it) => !it.dataset.place)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return () => found.forEach((element) => element.removeAttribute("data-hinted"));
  }, [shown, sheet.value, zoomed.value, compact.value, latest.value.number]);
  return shown && !sheet.value && zoomed.value === NONE ? <Finger /> : null;
}
