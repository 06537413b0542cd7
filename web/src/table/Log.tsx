import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { HintButton } from "../hints/Hint.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { stepsThrough } from "../parts/stepsThrough.ts";
import { events } from "../state/game.ts";
import { historyEnd } from "../state/room.ts";
import { BEFORE_THE_DEAL, talk } from "../state/talk.ts";
import { openSheet } from "../state/ui.ts";
import { type Line, story } from "../words/story.ts";
import { Said } from "./Chat.tsx";
import { useFollowing } from "./following.ts";
import "./log.css";
import { MyClock } from "./MyClock.tsx";
import { SpeedButton, UndoButton } from "./Tools.tsx";

const RECENT_EVENTS = 400;
const OPENING = "The cards are dealt.";

export const recentLines = computed(() => story(events.value, events.value.length - RECENT_EVENTS));

function Entry({ line }: { line: Line }) {
  return useMemo(() => (
    <p class={line.kind === "turn" ? "new-turn" : undefined}>
      {line.kind !== "turn" && <Glyph name={line.glyph} />}
      <Sentence words={line.words} untabbed />
    </p>
  ), [line.at, events.value[line.at]]);
}

function Opening() {
  return (
    <p>
      <Glyph name="two-cards" />
      {OPENING}
    </p>
  );
}

/** The story from the event `start` on, with the talk in its place among it. */
function woven(lines: Line[], start: number) {
  const told = lines.map((line) => ({ at: line.at, entry: <Entry key={line.at} line={line} /> }));
  const said = talk.value.filter(({ after }) => start <= 0 || after >= start)
    .map(({ line, after }) => ({ at: after - .5, entry: <Said key={`said ${line.id}`} line={line} /> }));
  const opening = start > 0 ? [] : [{ at: BEFORE_THE_DEAL, entry: <Opening key="opening" /> }];
  return [...opening, ...told, ...said].toSorted((a, b) => a.at - b.at).map(({ entry }) => entry);
}

/** It would flood a screen reader, so it is there to be read, and is not announced. */
export function Log({ recent }: { recent?: boolean }) {
  const entries = recent
    ? woven(recentLines.value, events.value.length - RECENT_EVENTS)
    : woven(story(events.value), 0);
  return (
    <div
      class="log"
      role="log"
      aria-label="Log"
      aria-live="off"
      onKeyDown={stepsThrough(".mention")}
      {...useFollowing()}
    >
      {recent && events.value.length > RECENT_EVENTS && (
        <button type="button" class="mention" onClick={() => openSheet({ kind: "log" })}>
          Read it from the start
        </button>
      )}
      {entries}
    </div>
  );
}

export function LatestLine() {
  const line = recentLines.value.at(-1);
  const notice = talk.value.findLast(({ line: said, after }) =>
    said.kind === "notice" && said.id > historyEnd.value && after > (line?.at ?? BEFORE_THE_DEAL)
  );
  return (
    <div class="latest-line">
      <div role="log" aria-label="Latest" aria-live="off">
        {notice
          ? (
            <p key={`said ${notice.line.id}`}>
              <span>{notice.line.text}</span>
            </p>
          )
          : (
            <p key={line?.at}>
              <Glyph name={line?.glyph ?? "two-cards"} />
              {line ? <Sentence words={line.words} /> : OPENING}
            </p>
          )}
      </div>
      <UndoButton brief />
      <MyClock />
      <HintButton brief />
      <SpeedButton brief />
    </div>
  );
}
