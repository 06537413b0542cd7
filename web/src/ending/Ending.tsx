import { useEffect } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { Stat } from "../parts/Stat.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { Contenders } from "../seals/Contenders.tsx";
import { WaxRow } from "../seals/Wax.tsx";
import { events, me, view } from "../state/game.ts";
import { NONE, type SealsView } from "../wire.ts";
import { colour, does, kin, listed, signed, subject } from "../words/phrases.ts";
import { endedBySeals } from "../words/seals.ts";
import { sentence } from "../words/story.ts";
import { awards } from "./awards.ts";
import "./ending.css";
import { Keepsakes, Seed } from "./Keepsakes.tsx";
import { LevelChart } from "./LevelChart.tsx";
import { reviewing } from "./onDemand.ts";
import { WhatNext } from "./WhatNext.tsx";

const CONFETTI = 36;

const endedBy = (word: string) => events.value.findLast((event) => event.kind === "game_over")?.word === word;

function FinishingBlow() {
  const blow = events.value.findLast((event) => ["win_fight", "trigger", "play", "use"].includes(event.kind));
  const lastLevel = events.value.findLast((event) => event.kind === "level");
  const cause = lastLevel?.word === "kill" || endedBy("boss")
    ? events.value.findLast((event) => event.kind === "win_fight")
    : blow;
  const words = cause && sentence(cause);
  if (!words) return null;
  return (
    <p class="blow">
      {(cause.card === NONE ? cause.cards : [cause.card]).map((card) => (
        <TokenButton
          key={card}
          card={card}
        />
      ))}
      <span>
        <span class="soft">{endedBy("boss") ? "The Boss is beaten" : "The finishing blow"}</span>
        <br />
        <Sentence words={words} plain />
      </span>
    </p>
  );
}

function LastSeal({ seals: { bonuses, leaders } }: { seals: SealsView }) {
  const opening = events.value.findLast((event) => event.kind === "seal_opens");
  return (
    <p class="last-seal">
      {opening && <Sentence words={sentence(opening)!} plain />} Levels count for nothing now:{" "}
      <b>{signed(bonuses[leaders[0]])}</b> is the best bonus left standing.
    </p>
  );
}

function Standings() {
  const { seats, winners } = view.value;
  const score = (seat: number) => winners.includes(seat) ? Infinity : seats[seat].level;
  const order = seats.map((_, seat) => seat).toSorted((a, b) => score(b) - score(a) || 0);
  return (
    <ol class="standings">
      {order.map((seat) => (
        <li key={seat} class={colour(seat)}>
          <span class="num">{1 + order.filter((other) => score(other) > score(seat)).length}</span>
          <Face seat={seat} />
          <p>
            <span class="name">{subject(seat)}</span>
            <br />
            <span class="soft">{kin(seat)}</span>
          </p>
          <Stat glyph="crossed-swords" label="Strength" value={seats[seat].strength} />
          <span class="level">Lv {seats[seat].level}</span>
        </li>
      ))}
    </ol>
  );
}

function Awards() {
  const earned = awards(events.value, view.value.seats.length);
  if (!earned.length) return <p class="soft">It was over too soon for any.</p>;
  return (
    <ul class="awards">
      {earned.map(({ title, glyph, seat, feat }) => (
        <li key={title} class={colour(seat)}>
          <span class="badge">
            <Glyph name={glyph} />
          </span>
          <p>
            <span class="num">{title}</span>
            <br />
            <span class="name">{subject(seat)}</span>: {feat}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Ending() {
  useEffect(() => () => void (reviewing.value = false), []);
  if (reviewing.value) return null;
  const { winners } = view.value;
  const seals = endedBySeals() ? view.value.seals : null;
  const won = winners.includes(me.value);
  const overrun = endedBy("monsters");
  const victors = overrun ? "The monsters" : listed(winners.map(subject));
  const title = winners.length === 1 ? `${does(winners[0], "win")}!` : `${victors} win!`;
  const review = () => reviewing.value = true;
  return (
    <Dialog label="Game over" look={classes("ending", won && "won", seals && "doomsday")} onClose={review}>
      {(won || seals) && (
        <div class="confetti" aria-hidden="true">
          {Array.from(
            { length: CONFETTI },
            (_, at) => <i key={at} style={{ "--at": at, "--lag": at * 7 % 12 }} />,
          )}
        </div>
      )}
      <div class="results">
        <header>
          {seals && (
            <div class="world-ends">
              <WaxRow seals={seals} />
              <p class="num">The Seventh Seal</p>
            </div>
          )}
          <div class="podium">
            {overrun && (
              <span class="red">
                <Glyph name="crown" inked />
                <span class="face">
                  <Glyph name="monster-grasp" inked />
                </span>
              </span>
            )}
            {winners.map((seat) => (
              <span key={seat}>
                <Glyph name="crown" inked />
                <Face seat={seat} />
              </span>
            ))}
          </div>
          <h2 class="headline">{title}</h2>
          {overrun
            ? <p class="last-seal">Every munchkin lies dead at once, so nobody wins.</p>
            : seals
            ? <LastSeal seals={seals} />
            : <FinishingBlow />}
          <Keepsakes />
        </header>
        <section class="panel">
          <h3>{seals ? "Bonuses at the end" : "Standings"}</h3>
          {seals ? <Contenders seals={seals} /> : <Standings />}
        </section>
        <section class="panel">
          <h3>The climb</h3>
          <LevelChart />
        </section>
        <section class="panel honours">
          <h3>Awards</h3>
          <Awards />
        </section>
        <Seed />
      </div>
      <WhatNext review={review} />
    </Dialog>
  );
}
