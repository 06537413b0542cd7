import { useEffect } from "preact/hooks";
import { Ending } from "../ending/Ending.tsx";
import { Flights } from "../fx/Flights.tsx";
import { Notice } from "../parts/Dialog.tsx";
import { Logo } from "../parts/Scenery.tsx";
import { Sheets } from "../sheets/Sheets.tsx";
import { Controls } from "../stage/Controls.tsx";
import { Stage } from "../stage/Stage.tsx";
import { latest, view } from "../state/game.ts";
import { useHold } from "../state/hold.ts";
import { link, moving } from "../state/link.ts";
import { compact, sheet, zoomed } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { Character, GearStrip } from "./Character.tsx";
import { Hand } from "./Hand.tsx";
import { LatestLine, Log } from "./Log.tsx";
import { Peek } from "./Peek.tsx";
import { Piles } from "./Piles.tsx";
import { Rivals } from "./Rivals.tsx";
import "./table.css";
import { MenuButton, RulesButton, SettingsButton, SoundButton, SpeedButton } from "./Tools.tsx";

function Wide() {
  const turn = view.value.turn_number;
  return (
    <>
      <div class="board">
        <div class="decks">
          <Logo />
          <Piles />
        </div>
        <Stage />
        <section class="side-log panel" aria-label="The story so far">
          <header>
            <h2>{turn ? `Turn ${turn}` : "Log"}</h2>
            <RulesButton />
            <SoundButton />
            <SettingsButton />
          </header>
          <Log recent />
          <SpeedButton />
        </section>
      </div>
      <div class="apron">
        <Character />
        <Hand />
      </div>
    </>
  );
}

function Compact() {
  return (
    <>
      <h1 class="unseen">Doorkick</h1>
      <Stage />
      <div class="apron">
        <LatestLine />
        <GearStrip />
        <Hand />
        <div class="thumb-bar">
          <MenuButton />
          <Controls />
        </div>
      </div>
    </>
  );
}

export function Table() {
  useHold();
  const { needed } = latest.value;
  useEffect(() => {
    document.title = needed ? "Your move · Doorkick" : "Doorkick";
    return () => void (document.title = "Doorkick");
  }, [needed]);
  return (
    <main class="table" data-moving={moving.value} data-needed={needed} data-move={latest.value.number}>
      <Rivals />
      {compact.value ? <Compact /> : <Wide />}
      <Flights />
      <Peek />
      {view.value.phase === "over" && <Ending />}
      <Sheets />
      {!sheet.value && zoomed.value === NONE && <Notice />}
      {link.value === "lost" && (
        <p class="notice" role="alert">The link to the table is lost. Reconnecting…</p>
      )}
    </main>
  );
}
