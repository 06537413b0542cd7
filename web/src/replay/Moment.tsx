// The middle of the table as it stood: a fight or a peril as the game draws it, or else the cards just moved.

import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Door } from "../parts/Scenery.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { QuestStage } from "../quest/QuestStage.tsx";
import { Contenders } from "../seals/Contenders.tsx";
import { Omens } from "../seals/Omens.tsx";
import { SealTrack } from "../seals/SealTrack.tsx";
import { happening, mood } from "../stage/happening.tsx";
import { Scene, Spread } from "../stage/Scene.tsx";
import "../stage/stage.css";
import { events, view } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import { NONE, type SealsView } from "../wire.ts";
import { count, listed, subject, whose } from "../words/phrases.ts";
import { endedBySeals } from "../words/seals.ts";
import { story } from "../words/story.ts";
import { at, film, frame } from "./playback.ts";

const MOST_CARDS = 10;
const MOST_LINES = 5;

/** What this step says. */
export function Told() {
  const all = story(events.value, frame.value.from);
  const lines = all.filter((line) => line.kind !== "turn" || (compact.value && all.length === 1))
    .slice(-MOST_LINES);
  return (
    <>
      {lines.map((line) => (
        <p key={line.at}>
          <Sentence words={line.words} plain />
        </p>
      ))}
    </>
  );
}

function title(): string {
  const { phase, turn, winners } = view.value;
  if (phase === "layout") return "The cards are dealt";
  if (phase !== "over") {
    // A step may finish one turn and begin the next.
    const finishing = events.value.slice(frame.value.from).findIndex((event) => event.kind === "turn") > 0;
    return `${whose(finishing ? film.value.frames[at.value - 1].table.turn : turn)} turn`;
  }
  if (!winners.length) return view.value.board ? "The monsters win!" : "Game over";
  return `${listed(winners.map(subject))} ${winners.length === 1 ? "wins" : "win"}!`;
}

function Reckoning({ seals }: { seals: SealsView }) {
  return (
    <section class="reckoning panel" aria-label="Bonuses at the end" tabIndex={0}>
      <h3>The Seventh Seal: best bonus wins</h3>
      <Contenders seals={seals} />
    </section>
  );
}

function Between() {
  const { middle, winners, doors, treasures, seals, phase } = view.value;
  const moved = events.value.slice(frame.value.from).flatMap((event) => [event.card, ...event.cards]);
  const cards = [...new Set([...middle, ...moved])].filter((card) => card !== NONE).slice(0, MOST_CARDS);
  const picture = seals && endedBySeals()
    ? <Reckoning seals={seals} />
    : winners.length
    ? winners.map((seat) => <Face key={seat} seat={seat} level />)
    : cards.length
    ? <Spread cards={cards} />
    : <Door />;
  return (
    <Scene title={title()} picture={picture}>
      {!compact.value && <Told />}
      {phase !== "over" && (
        <p class="soft">{count(doors.deck, "Door")} and {count(treasures.deck, "Treasure")} left to draw</p>
      )}
    </Scene>
  );
}

export function Moment() {
  const { seals, board } = view.value;
  if (board) return <QuestStage caption={{ title: title(), hint: "" }} />;
  return (
    <section class={classes("stage", mood())} aria-label="The table">
      {seals && <Omens seals={seals} />}
      {seals && <SealTrack seals={seals} />}
      {happening() ?? <Between />}
    </section>
  );
}
