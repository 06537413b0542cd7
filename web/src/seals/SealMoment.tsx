// A Seal that has just opened or closed, held up over the stage. The game goes on beneath it.

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Sentence } from "../parts/Sentence.tsx";
import { CardFace } from "../parts/Card.tsx";
import type { FullEvent } from "../state/defaults.ts";
import { cardInfo, events, latest, view } from "../state/game.ts";
import type { SealsView } from "../wire.ts";
import { capital, object, signed } from "../words/phrases.ts";
import { lastingRule, nthSeal, warning } from "../words/seals.ts";
import { sentence } from "../words/story.ts";
import "./moment.css";
import { Wax } from "./Wax.tsx";

/** The table's bots wait as long. */
const OPENS_MS = 4500;
const CLOSES_MS = 2500;

const queued = signal<FullEvent[]>([]);

/** One that has been undone is no longer among the events. */
export const sealMoment = computed(() =>
  view.value.phase === "over" ? undefined : queued.value.find((event) => events.value.includes(event))
);

export function holdUpSeals(fresh: FullEvent[]): void {
  const turned = fresh.filter((event) => event.kind === "seal_opens" || event.kind === "seal_closes");
  if (turned.length) queued.value = [...queued.peek(), ...turned].slice(-2);
}

const putDown = (event: FullEvent) => queued.value = queued.peek().slice(queued.peek().indexOf(event) + 1);

function Upshot({ event, seals }: { event: FullEvent; seals: SealsView }) {
  const foes = event.total ? `Monsters get ${signed(event.total)}.` : "No Seal is open.";
  const uncovered = seals.open[event.total - 1];
  const rule = event.kind === "seal_opens"
    ? cardInfo(event.card).rules.replace(/\s+(?=While on top)/, "\n")
    : uncovered !== undefined && `Back in force: ${lastingRule(uncovered)}`;
  return (
    <>
      {rule && <p class="decree paper">{rule}</p>}
      <p class="num">{foes} {warning(seals.last - event.total)}</p>
    </>
  );
}

function Held({ event, seals }: { event: FullEvent; seals: SealsView }) {
  const opens = event.kind === "seal_opens";
  const nth = event.total + (opens ? 0 : 1);
  useEffect(() => {
    const dismiss = () => putDown(event);
    const timer = setTimeout(dismiss, opens && latest.peek().bot_speed === "normal" ? OPENS_MS : CLOSES_MS);
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, dismiss, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return (
    <div class={classes("seal-moment", opens ? "opens" : "closes")} aria-hidden="true">
      <div class="seal-shown">
        <span class="card">
          <CardFace card={event.card} />
        </span>
        <Wax nth={nth} broken={opens} />
      </div>
      <div class="seal-told">
        <p class="headline num">{capital(nthSeal(nth))} {opens ? "opens!" : "closes"}</p>
        <p class="soft">
          {event.word === "card"
            ? `${opens ? "Opened" : "Closed"} by ${object(event.seat)}`
            : <Sentence words={sentence(event)!} plain />}
        </p>
        <Upshot event={event} seals={seals} />
      </div>
    </div>
  );
}

export function SealMoment({ seals }: { seals: SealsView }) {
  useEffect(() => () => void (queued.value = []), []);
  const event = sealMoment.value;
  return event ? <Held key={events.value.indexOf(event)} event={event} seals={seals} /> : null;
}
