import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Notice, Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Logo } from "../parts/Scenery.tsx";
import { RoomSheet } from "../quest/RoomSheet.tsx";
import { doom } from "../seals/Omens.tsx";
import { SealsSheet } from "../seals/SealsSheet.tsx";
import { CardSheet } from "../sheets/CardSheet.tsx";
import { SeatSheet } from "../sheets/SeatSheet.tsx";
import { SumsSheet } from "../sheets/SumsSheet.tsx";
import { view } from "../state/game.ts";
import { closeSheet, compact, sheet, zoomed } from "../state/ui.ts";
import { Log } from "../table/Log.tsx";
import { Peek } from "../table/Peek.tsx";
import { Rivals } from "../table/Rivals.tsx";
import { NONE } from "../wire.ts";
import { Chances, TurningPoints } from "./Chances.tsx";
import { Dice, Seed } from "./Fairness.tsx";
import { Hands } from "./Hands.tsx";
import { Levels } from "./Levels.tsx";
import { Moment, Told } from "./Moment.tsx";
import { alone, exportFile, pickFile } from "./opening.ts";
import { at, frame } from "./playback.ts";
import { place, Scrubber, Transport } from "./Transport.tsx";

const TABS = ["Table", "Hands", "Log", "Chances", "Summary"] as const;
const tab = signal<typeof TABS[number]>("Table");
const CHARTS = ["Chances", "Levels"] as const;
const chart = signal<typeof CHARTS[number]>("Chances");
const accounting = signal(false);

/** A damaged step spoils only the part of the screen that draws it, and only while it is shown. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => void (error && reset()), [frame.value, tab.value, sheet.value, zoomed.value]);
  return error ? <p class="spoilt" role="alert">This part of the replay is damaged.</p> : <>{children}</>;
}

function Files() {
  return (
    <div class="buttons">
      <button type="button" class="button slim hot" onClick={exportFile}>Export</button>
      <button type="button" class="button slim quiet" onClick={pickFile}>Open a file</button>
      {!alone && <a class="button slim quiet" href="/">Home</a>}
    </div>
  );
}

const Credit = () => (
  <p class="soft credit">Glyphs from game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.</p>
);

function Sheets() {
  const { fight, seals } = view.value;
  const asked = sheet.value;
  return (
    <>
      {asked?.kind === "seat" && <SeatSheet seat={asked.seat} />}
      {asked?.kind === "sums" && fight && <SumsSheet fight={fight} />}
      {asked?.kind === "seals" && seals && <SealsSheet seals={seals} />}
      {asked?.kind === "room" && <RoomSheet place={asked.place} />}
      {asked?.kind === "log" && (
        <Sheet title="The story so far" glyph="scroll-unfurled" onClose={closeSheet}>
          <Log />
        </Sheet>
      )}
      {accounting.value && (
        <Sheet
          title="Dice and fairness"
          glyph="rolling-dices"
          onClose={() => accounting.value = false}
        >
          <Dice />
          <Seed />
          <Credit />
        </Sheet>
      )}
      {zoomed.value !== NONE && <CardSheet key={zoomed.value} card={zoomed.value} />}
      <Peek />
    </>
  );
}

function Wide() {
  return (
    <>
      <Guarded>
        <Hands />
      </Guarded>
      <div class="showing">
        <Guarded>
          <Moment />
        </Guarded>
        <section class="side-log panel" aria-label="The story so far">
          <Guarded>
            <Log recent />
          </Guarded>
          <button type="button" class="button slim quiet" onClick={() => accounting.value = true}>
            <Glyph name="rolling-dices" />Dice and fairness
          </button>
          <Files />
        </section>
      </div>
      <div class="deck">
        <div class="console">
          <div class="chart-picker" role="group" aria-label="Chart">
            <Logo />
            {CHARTS.map((name) => (
              <button key={name} type="button" aria-pressed={chart.value === name} onClick={() => chart.value = name}>
                {name}
              </button>
            ))}
          </div>
          <p class="place">{place()}</p>
          <Transport />
        </div>
        <div class="timeline">
          {chart.value === "Levels" ? <Levels /> : <Chances />}
          <Scrubber />
        </div>
        <div class="beside-timeline">
          <Guarded>
            <TurningPoints />
          </Guarded>
        </div>
      </div>
    </>
  );
}

function Tab() {
  switch (tab.value) {
    case "Table":
      return (
        <>
          <Rivals />
          <Moment />
        </>
      );
    case "Hands":
      return <Hands />;
    case "Log":
      return <Log recent />;
    case "Chances":
      return (
        <div class="summary">
          <section class="account">
            <h2>Chance of winning</h2>
            <Chances />
          </section>
          <TurningPoints onJump={() => tab.value = "Table"} />
        </div>
      );
    case "Summary":
      return (
        <div class="summary">
          <Files />
          <section class="account">
            <h2>Levels</h2>
            <Levels />
          </section>
          <Dice />
          <Seed />
          <Credit />
        </div>
      );
  }
}

function Compact() {
  return (
    <>
      <h1 class="unseen">Doorkick replay</h1>
      <nav class="tabs" aria-label="Parts of the replay">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={tab.value === name}
            onClick={() => tab.value = name}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="showing">
        <Guarded>
          <Tab />
        </Guarded>
      </div>
      <div class="deck">
        {tab.value !== "Log" && tab.value !== "Summary" && (
          <div class="told" role="status">
            <Guarded>
              <Told />
            </Guarded>
          </div>
        )}
        <p class="place">{place()}</p>
        <Scrubber />
        <Transport />
      </div>
    </>
  );
}

export function Replay() {
  return (
    <main class={view.value.board ? "replay quest" : "replay"} data-step={at.value} {...doom()}>
      {compact.value ? <Compact /> : <Wide />}
      <Guarded>
        <Sheets />
      </Guarded>
      {!sheet.value && zoomed.value === NONE && <Notice />}
    </main>
  );
}
