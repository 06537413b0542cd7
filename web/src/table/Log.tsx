import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { events } from "../state/game.ts";
import { openSheet } from "../state/ui.ts";
import { type Line, story } from "../words/story.ts";
import "./log.css";
import { SpeedButton } from "./Tools.tsx";

const RECENT_EVENTS = 400;
const OPENING = "The cards are dealt.";

export const recentLines = computed(() => story(events.value, events.value.length - RECENT_EVENTS));

function Entry({ line }: { line: Line }) {
  return useMemo(() => (
    <p class={line.kind === "turn" ? "new-turn" : undefined}>
      {line.kind !== "turn" && <Glyph name={line.glyph} />}
      <Sentence words={line.words} />
    </p>
  ), [line.at]);
}

/** It follows the newest line, unless the reader has scrolled back. */
export function Log({ recent }: { recent?: boolean }) {
  const lines = recent ? recentLines.value : story(events.value);
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const follow = () => following.current && box.current?.scrollTo(0, box.current.scrollHeight);
    follow();
    // In a sheet, the log has no height until the sheet has opened.
    requestAnimationFrame(follow);
  });
  function onScroll(event: Event) {
    const { scrollTop, scrollHeight, clientHeight } = event.currentTarget as Element;
    following.current = scrollHeight - scrollTop - clientHeight < 40;
  }
  return (
    <div class="log" role="log" aria-label="Log" tabIndex={0} ref={box} onScroll={onScroll}>
      {recent && events.value.length > RECENT_EVENTS
        ? (
          <button type="button" class="mention" onClick={() => openSheet({ kind: "log" })}>
            Read it from the start
          </button>
        )
        : (
          <p>
            <Glyph name="two-cards" />
            {OPENING}
          </p>
        )}
      {lines.map((line) => <Entry key={line.at} line={line} />)}
    </div>
  );
}

export function LatestLine() {
  const line = recentLines.value.at(-1);
  return (
    <div class="latest-line">
      <div role="log" aria-label="Latest">
        <p key={line?.at}>
          <Glyph name={line?.glyph ?? "two-cards"} />
          {line ? <Sentence words={line.words} /> : OPENING}
        </p>
      </div>
      <SpeedButton brief />
    </div>
  );
}
