// The table's voice, for screen readers.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../fx/sound.ts";
import { LOW_SECONDS } from "../stage/Ring.tsx";
import { together } from "../state/company.ts";
import { events, latest, me } from "../state/game.ts";
import { room } from "../state/room.ts";
import { news } from "../state/talk.ts";
import { limitOf, sharedClock } from "../state/time.ts";
import { headlines } from "../words/aloud.ts";
import { ifNobodyActs, whyNeeded, whyStopped } from "../words/guidance.ts";
import { count } from "../words/phrases.ts";

const GATHER_MS = 500;
const MOST_SENTENCES = 5;

const speech = signal({ id: 0, text: "" });
let gathered: string[] = [];
/** A Seal sets off a rush of its own, which must not crowd it out. */
const vital = new Set<string>();

/** What comes in a rush is said together, and only the last of it. */
export function announce(...sentences: string[]): void {
  const fresh = sentences.filter(Boolean);
  if (!fresh.length) return;
  if (!gathered.length) {
    setTimeout(() => {
      const kept = [...new Set(gathered)].filter((text, at, all) =>
        at >= all.length - MOST_SENTENCES || vital.has(text)
      );
      speech.value = { id: speech.peek().id + 1, text: kept.join(" ") };
      gathered = [];
      vital.clear();
    }, GATHER_MS);
  }
  gathered.push(...fresh);
}

/** A dialog silences all that lies outside it, so each has one of these too. */
export function Announcer() {
  const [before] = useState(speech.peek().id);
  const { id, text } = speech.value;
  return <div class="unseen announcer" aria-live="polite">{id > before && <p key={id}>{text}</p>}</div>;
}

function chanceToAct(): string {
  const clock = sharedClock();
  if (clock?.kind !== "countdown" || !latest.value.view.waiting.includes(me.value)) return "";
  return `${count(Math.round(clock.total_ms / 1000), "second")} to act, then ${ifNobodyActs()}.`;
}

export function useAnnouncements(): void {
  const told = useRef({ events: events.value.length, line: news.value.at(-1)?.id ?? 0 });
  useEffect(() => {
    const lines = headlines(events.value, told.current.events);
    for (const { kind, text } of lines) if (kind === "seal_opens") vital.add(text);
    announce(...lines.map((line) => line.text));
    told.current.events = events.value.length;
  }, [events.value]);

  const said = news.value;
  useEffect(() => {
    const fresh = said.filter((line) => line.id > told.current.line);
    const others = fresh.filter((line) => line.kind === "notice" || line.member !== room.value?.you);
    announce(...others.map((line) => line.kind === "notice" ? line.text : `${line.name} says: ${line.text}`));
    told.current.line = said.at(-1)?.id ?? 0;
  }, [said]);

  const prompt = whyNeeded() || (together.value && whyStopped()) || chanceToAct();
  useEffect(() => announce(prompt), [prompt]);

  const limit = limitOf(me.value);
  useEffect(() => {
    const delay = (limit?.left_ms ?? 0) - LOW_SECONDS * 1000;
    if (delay <= 0 || latest.value.stopped) return;
    const timer = setTimeout(() => {
      announce(`You have ${LOW_SECONDS} seconds left.`);
      play("chime");
    }, delay);
    return () => clearTimeout(timer);
  }, [limit]);
}
