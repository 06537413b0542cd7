import { useEffect } from "preact/hooks";
import { Ending } from "../ending/onDemand.ts";
import { Flights } from "../fx/Flights.tsx";
import { HintNote, HintPointer } from "../hints/Hint.tsx";
import { LostLink } from "../lobby/LostLink.tsx";
import { DialogHeader, Notice } from "../parts/Dialog.tsx";
import { Logo } from "../parts/Scenery.tsx";
import { QuestWide } from "../quest/onDemand.ts";
import "../quest/questTable.css";
import { Vitals } from "../quest/Vitals.tsx";
import { doom } from "../seals/Omens.tsx";
import { Sheets } from "../sheets/Sheets.tsx";
import { Controls } from "../stage/Controls.tsx";
import { shownBy } from "../stage/Dock.tsx";
import { Stage } from "../stage/Stage.tsx";
import { seated } from "../state/company.ts";
import { latest, me, view } from "../state/game.ts";
import { useHold } from "../state/hold.ts";
import { moving } from "../state/link.ts";
import { compact, sheet, zoomed } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { Announcer, useAnnouncements } from "./Announcer.tsx";
import { Character, GearStrip } from "./Character.tsx";
import { useCues } from "./cues.ts";
import { Hand } from "./Hand.tsx";
import { Goal } from "./HouseRules.tsx";
import { focusHand, focusMove, useKeys } from "./keys.ts";
import { LatestLine } from "./Log.tsx";
import { Meanwhile } from "./Meanwhile.tsx";
import { Peek } from "./Peek.tsx";
import { Piles } from "./Piles.tsx";
import { Rivals } from "./Rivals.tsx";
import { SideLog } from "./SideLog.tsx";
import "./table.css";
import { MenuButton, RulesButton, SettingsButton, SoundButton, WorkshopLink } from "./Tools.tsx";

const Watching = () => <p class="watching-note soft">You are watching, and see only what is on the table.</p>;

function Skip({ to, onClick }: { to: string; onClick: () => void }) {
  function skip(event: Event) {
    event.preventDefault();
    onClick();
  }
  return <a class="skip" href="#" onClick={skip}>Skip to {to}</a>;
}

function Wide() {
  const mine = seated.value
    ? (
      <>
        <Character />
        <Hand />
      </>
    )
    : <Watching />;
  if (view.value.board) return <QuestWide>{mine}</QuestWide>;
  return (
    <>
      <Rivals />
      <div class="board">
        <div class="decks">
          <Logo />
          <Goal />
          <WorkshopLink />
          <Piles />
        </div>
        <Stage />
        <SideLog>
          <RulesButton />
          <SoundButton />
          <SettingsButton />
        </SideLog>
      </div>
      <div class="apron">{mine}</div>
    </>
  );
}

function Compact() {
  return (
    <>
      <h1 class="unseen">Doorkick</h1>
      <Rivals />
      {!sheet.value && <HintNote />}
      <Stage />
      <div class="apron">
        <LatestLine />
        {seated.value
          ? (
            <>
              <Vitals seat={me.value} />
              <GearStrip />
              <Hand />
            </>
          )
          : <Watching />}
        <div class="thumb-bar">
          <MenuButton />
          <WorkshopLink brief />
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
      class={view.value.board ? "table quest" : "table"}
      data-moving={moving.value}
      data-needed={needed}
      data-move={latest.value.number}
      {...doom()}
    >
      <Skip to="your move" onClick={focusMove} />
      {seated.value && <Skip to="your hand" onClick={focusHand} />}
      {compact.value ? <Compact /> : <Wide />}
      <Flights />
      <Peek />
      {view.value.phase === "over" && <Ending />}
      <DialogHeader.Provider value={<Meanwhile />}>
        <Sheets />
      </DialogHeader.Provider>
      <HintPointer />
      <Announcer />
      {uncovered && <Notice />}
      {uncovered && <LostLink />}
    </main>
  );
}
