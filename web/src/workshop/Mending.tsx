// Text that cannot be read, and the clicks that mend it.

import type { ComponentChildren } from "preact";
import type { DraftCard, Flaw } from "../wire.ts";
import { asText, formOf, type Values } from "./forms.ts";
import "./mending.css";
import { cut, respelt, reworded, spanOf } from "./sentences.ts";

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

const alike = (one: string, other: string) =>
  one.toLowerCase().replace(/[.!\s]+$/, "") === other.toLowerCase().replace(/[.!\s]+$/, "");

/** `onMend` is given the keys that change. */
export function Remedies(props: { card: DraftCard; flaw: Flaw; onMend: (values: Partial<Values>) => void }) {
  const { card, flaw, onMend } = props;
  if (!flaw.text) return null;
  const { keys, needed } = formOf(card.table);
  const { sentence, rest } = cut(flaw);
  const spare = !!rest || !needed.includes(flaw.key);
  const flavor = `${asText(card.values.flavor)} ${sentence}`.trim();
  const others = flaw.nearest.filter((other) => !flaw.meant || !alike(reworded(flaw, other), respelt(flaw)));
  const remedy = (label: string, text: string, look = "", more = {}) => (
    <button
      key={label}
      type="button"
      class={`remedy ${look}`}
      onClick={() => onMend({ [flaw.key]: text || undefined, ...more })}
    >
      {label}
    </button>
  );
  return (
    <div
      class="remedies"
      role="group"
      aria-label="Ways to mend it"
      // Were the text to lose the focus, a phone's Try buttons would come back under the finger.
      onMouseDown={(event) => event.preventDefault()}
    >
      {flaw.meant && remedy(`Change it to “${flaw.meant}”`, respelt(flaw), "likely")}
      {others.length > 0 && <span class="soft">{flaw.meant ? "Or say:" : "Say instead:"}</span>}
      {others.map((other, at) => remedy(other, reworded(flaw, other), flaw.meant || at ? "" : "likely"))}
      {!flaw.meant && !others.length && (
        <span class="soft">No sentence was found that says the same. It can be played by hand as it is.</span>
      )}
      {spare && keys.includes("flavor") && remedy("Make it flavour", rest, "aside", { flavor })}
      {spare && remedy("Drop the sentence", rest, "aside")}
    </div>
  );
}
