import { useEffect, useRef, useState } from "preact/hooks";
import { stillness } from "../state/ui.ts";
import { figure } from "../words/phrases.ts";
import { Glyph } from "./Glyph.tsx";

const COUNT_MS = 350;

/** A number that counts its way to each new value. */
export function Counter({ value }: { value: number }) {
  const [shown, setShown] = useState(value);
  const current = useRef(value);
  current.current = shown;
  useEffect(() => {
    const from = current.current;
    if (from === value || stillness.peek()) return setShown(value);
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const done = Math.min(1, (performance.now() - start) / COUNT_MS);
      setShown(Math.round(from + (value - from) * done));
      if (done < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <span>{figure(shown)}</span>;
}

export function Stat({ glyph, label, value }: { glyph: string; label: string; value: number }) {
  return (
    <span class="stat" role="img" aria-label={`${label}: ${value}`} title={label}>
      <Glyph name={glyph} />
      <Counter value={value} />
    </span>
  );
}
