// Text that cannot be read, and the clicks that mend it.

import type { ComponentChildren } from "preact";
import type { Flaw } from "../wire.ts";
import "./mending.css";
import { respelt, reworded, spanOf } from "./sentences.ts";

/** A flaw that was found in an earlier text is shown only while all before its end is unchanged. */
export function Underlined({ text, flaws }: { text: string; flaws: Flaw[] }) {
  const pieces: ComponentChildren[] = [];
  let at = 0;
  for (const flaw of flaws.toSorted((a, b) => a.start - b.start)) {
    const { start, end } = spanOf(flaw);
    if (!flaw.text || start < at || !text.startsWith(flaw.text.slice(0, end))) continue;
    pieces.push(text.slice(at, start), <mark key={start}>{text.slice(start, end)}</mark>);
    at = end;
  }
  return <>{pieces}{text.slice(at)}</>;
}

/** `onMend` is given the whole text, mended. */
export function Remedies({ flaw, onMend }: { flaw: Flaw; onMend: (text: string) => void }) {
  if (!flaw.meant && !flaw.nearest.length) return null;
  return (
    <div class="remedies" role="group" aria-label="Ways to mend it">
      {flaw.meant && (
        <button type="button" class="remedy likely" onClick={() => onMend(respelt(flaw))}>
          Change it to “{flaw.meant}”
        </button>
      )}
      {flaw.nearest.length > 0 && <span class="soft">{flaw.meant ? "Or say:" : "Say instead:"}</span>}
      {flaw.nearest.map((sentence) => (
        <button key={sentence} type="button" class="remedy" onClick={() => onMend(reworded(flaw, sentence))}>
          {sentence}
        </button>
      ))}
    </div>
  );
}
