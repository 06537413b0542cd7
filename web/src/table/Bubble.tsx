import { useEffect, useState } from "preact/hooks";
import { news } from "../state/talk.ts";
import "./bubble.css";

const LEAST_MS = 4000;
const LETTER_MS = 45;
const MOST_MS = 8000;

/** What the seat has just said. The log has it too, so a screen reader is spared this copy. */
export function Bubble({ seat }: { seat: number }) {
  const line = news.value.findLast((line) => line.seat === seat && line.kind !== "notice");
  const [gone, setGone] = useState(line?.id);
  useEffect(() => {
    if (!line) return;
    const timer = setTimeout(
      () => setGone(line.id),
      Math.min(LEAST_MS + LETTER_MS * line.text.length, MOST_MS),
    );
    return () => clearTimeout(timer);
  }, [line?.id]);
  if (!line || line.id === gone) return null;
  return (
    <span key={line.id} class={`bubble ${line.kind}`} aria-hidden="true" style={{ zIndex: line.id }}>
      <span data-text={line.text} />
    </span>
  );
}
