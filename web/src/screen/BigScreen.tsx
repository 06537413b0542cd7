// The table for a TV, while phones hold the hands.

import { Ending } from "../ending/onDemand.ts";
import { Flights } from "../fx/Flights.tsx";
import { LostLink } from "../lobby/LostLink.tsx";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { doom } from "../seals/Omens.tsx";
import { Sheets } from "../sheets/Sheets.tsx";
import { Controls } from "../stage/Controls.tsx";
import { Stage } from "../stage/Stage.tsx";
import { isRole, latest, view } from "../state/game.ts";
import { venue } from "../state/room.ts";
import { recentLines } from "../table/Log.tsx";
import { Rivals } from "../table/Rivals.tsx";
import { SoundButton } from "../table/Tools.tsx";
import { fullName } from "../words/phrases.ts";
import { useAwakeScreen } from "./awake.ts";
import "./screen.css";
import { Talk } from "./Talk.tsx";

const LOG_LINES = 12;
/** How many full-size pieces of gear fit side by side across all the shelves. */
const ROOMY_ROW = 24;

/** All of each seat's gear, in a column beneath the seat. */
function Shelves() {
  return (
    <ul class="shelves" aria-label="Gear">
      {view.value.seats.map(({ play, lingering }, seat, all) => {
        const gear = play.filter((it) => !isRole(it.card)).toSorted((a, b) => +b.equipped - +a.equipped);
        const cards = [...new Set([...gear, ...lingering].map((it) => it.card))];
        return (
          <li
            key={seat}
            aria-label={fullName(seat)}
            class={cards.length * all.length > ROOMY_ROW ? "crammed" : undefined}
          >
            {cards.map((card) => <TokenButton key={card} card={card} />)}
            {!cards.length && <span class="soft">No gear</span>}
          </li>
        );
      })}
    </ul>
  );
}

function Story() {
  const turn = view.value.turn_number;
  return (
    <section class="screen-story panel" aria-label="The story so far">
      <header>
        <h2>{turn ? `Turn ${turn}` : "Doorkick"}</h2>
        <p class="soft">
          Code <b>{venue.value?.code}</b>
        </p>
        <SoundButton />
      </header>
      {view.value.board && <Controls />}
      <div class="log" role="log" aria-label="Log">
        {recentLines.value.slice(-LOG_LINES).map((line) => (
          <p key={line.at} class={line.kind === "turn" ? "new-turn" : undefined}>
            {line.kind !== "turn" && <Glyph name={line.glyph} />}
            <Sentence words={line.words} plain />
          </p>
        ))}
      </div>
      <Talk most={3} />
    </section>
  );
}

export function BigScreen() {
  useAwakeScreen();
  return (
    <main class={classes("table big-screen", view.value.board && "quest")} data-move={latest.value.number} {...doom()}>
      <h1 class="unseen">Doorkick</h1>
      <div class="gallery">
        <Rivals />
        <Shelves />
      </div>
      <div class="arena">
        <Stage />
        <Story />
      </div>
      <Flights />
      {view.value.phase === "over" && <Ending />}
      <Sheets />
      <LostLink />
    </main>
  );
}
