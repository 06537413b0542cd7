// A Quest table on a wide screen. The rivals go down the side, to leave the board its height.

import type { ComponentChildren } from "preact";
import { Logo } from "../parts/Scenery.tsx";
import { Controls } from "../stage/Controls.tsx";
import { Stage } from "../stage/Stage.tsx";
import { openSheet } from "../state/ui.ts";
import { Goal } from "../table/HouseRules.tsx";
import { Piles } from "../table/Piles.tsx";
import { Rivals } from "../table/Rivals.tsx";
import { SideLog } from "../table/SideLog.tsx";
import { RulesButton, SettingsButton, SoundButton, WorkshopLink } from "../table/Tools.tsx";
import { Key } from "./Key.tsx";

const DECKS = "See the discards, and the whole log";

/** The `children` are this seat's own things. */
export function QuestWide({ children }: { children: ComponentChildren }) {
  return (
    <>
      <div class="quest-board">
        <div class="company-column">
          <Logo />
          <Rivals />
          <SideLog />
        </div>
        <Stage />
        <div class="key-column">
          <div class="buttons">
            <RulesButton />
            <SoundButton />
            <SettingsButton />
          </div>
          <Goal />
          <WorkshopLink />
          <div class="deck-shelf">
            <Piles />
            <button type="button" aria-label={DECKS} title={DECKS} onClick={() => openSheet({ kind: "log" })} />
          </div>
          <Key />
        </div>
      </div>
      <div class="apron">
        {children}
        <Controls />
      </div>
    </>
  );
}
