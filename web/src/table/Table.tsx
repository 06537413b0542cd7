import { useEffect } from "preact/hooks";
import { Ending } from "../ending/Ending.tsx";
import { Flights } from "../fx/Flights.tsx";
import { LostLink } from "../lobby/Lobby.tsx";
import { DialogHeader, Notice } from "../parts/Dialog.tsx";
import { Logo } from "../parts/Scenery.tsx";
import { doom } from "../seals/Omens.tsx";
import { Sheets } from "../sheets/Sheets.tsx";
import { Controls } from "../stage/Controls.tsx";
import { shownBy } from "../stage/Dock.tsx";
import { Stage } from "../stage/Stage.tsx";
import { seated, together } from "../state/company.ts";
import { latest, view } from "../state/game.ts";
import { useHold } from "../state/hold.ts";
import { moving } from "../state/link.ts";
import { amongFriends } from "../state/room.ts";
import { compact, sheet, zoomed } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { Announcer, useAnnouncements } from "./Announcer.tsx";
import { Character, GearStrip } from "./Character.tsx";
import { SayBox } from "./Chat.tsx";
import { useCues } from "./cues.ts";
import { Hand } from "./Hand.tsx";
import { Goal } from "./HouseRules.tsx";
import { focusHand, focusMove, useKeys } from "./keys.ts";
import { LatestLine, Log } from "./Log.tsx";
import { Meanwhile } from "./Meanwhile.tsx";
import { Peek } from "./Peek.tsx";
import { Piles } from "./Piles.tsx";
import { Rivals } from "./Rivals.tsx";
import "./table.css";
import {
  MenuButton,
  PauseButton,
  RulesButton,
  SettingsButton,
  SoundButton,
  SpeedButton,
  UndoButton,
} from "./Tools.tsx";

const Watching = () => <p class="watching-note soft">You are watching, and see only what is on the table.</p>;

function Skip({ to, onClick }: { to: string; onClick: () => void }) {
  function skip(event: Event) {
    event.preventDefault();
    onClick();
  }
  return <a class="skip" href="#" onClick={skip}>Skip to {to}</a>;
}

function Wide() {
  const turn = view.value.turn_number;
  return (
    <>
      <div class="board">
        <div class="decks">
          <Logo />
          <Goal />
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
          <div class="log-tools">
            <UndoButton />
            {together.value && <PauseButton />}
            <SpeedButton />
          </div>
          {amongFriends.value && <SayBox />}
        </section>
      </div>
      <div class="apron">
        {seated.value
          ? (
            <>
              <Character />
              <Hand />
            </>
          )
          : <Watching />}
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
        {seated.value
          ? (
            <>
              <GearStrip />
              <Hand />
            </>
          )
          : <Watching />}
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
  useCues();
  useKeys();
  useAnnouncements();
  useEffect(() => () => void (shownBy.value = NONE), []);
  const { needed } = latest.value;
  const uncovered = !sheet.value && zoomed.value === NONE;
  return (
    <main
      class="table"
      data-moving={moving.value}
      data-needed={needed}
      data-move={latest.value.number}
      {...doom()}
    >
      <Skip to="your move" onClick={focusMove} />
      {seated.value && <Skip to="your hand" onClick={focusHand} />}
      <Rivals />
      {compact.value ? <Compact /> : <Wide />}
      <Flights />
      <Peek />
      {view.value.phase === "over" && <Ending />}
      <DialogHeader.Provider value={<Meanwhile />}>
        <Sheets />
      </DialogHeader.Provider>
      <Announcer />
      {uncovered && <Notice />}
      {uncovered && <LostLink />}
    </main>
  );
}
