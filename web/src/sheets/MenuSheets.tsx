// The log and the settings.

import { Choices } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { openRules } from "../rules/reading.ts";
import { latest, view } from "../state/game.ts";
import { goTo } from "../state/route.ts";
import { setBotSpeed, setPace } from "../state/settings.ts";
import { amend, preferences } from "../state/stored.ts";
import { closeSheet, compact, openSheet } from "../state/ui.ts";
import { Log } from "../table/Log.tsx";
import { Piles } from "../table/Piles.tsx";
import { RulesButton } from "../table/Tools.tsx";
import type { BotSpeed, Pace } from "../wire.ts";

const Back = () => <button type="button" class="button" onClick={closeSheet}>Back to the game</button>;

export function LogSheet() {
  const turn = view.value.turn_number;
  const below = (
    <div class="buttons">
      <button type="button" class="button quiet" onClick={() => openSheet({ kind: "settings" })}>
        <Glyph name="cog" />Settings
      </button>
      <RulesButton />
      <Back />
    </div>
  );
  return (
    <Sheet
      title={turn ? `The story, to turn ${turn}` : "The story"}
      glyph="scroll-unfurled"
      onClose={closeSheet}
      below={below}
    >
      {compact.value && <Piles />}
      <Log />
    </Sheet>
  );
}

export function SettingsSheet() {
  const { pace, bot_speed } = latest.value;
  const speedNotes = {
    normal: "Easy to follow",
    fast: "Three times as quick",
    instant: "No pauses, no countdown",
  };
  return (
    <Sheet title="Settings" glyph="cog" onClose={closeSheet} below={<Back />}>
      <Choices<Pace>
        legend="Pace"
        note={`${pace === "brisk" ? 2.6 : 6} seconds to spoil a rival’s fight`}
        value={pace}
        onChange={setPace}
        choices={[{ value: "relaxed", label: "Relaxed" }, { value: "brisk", label: "Brisk" }]}
      />
      <Choices<BotSpeed>
        legend="Bot speed"
        note={speedNotes[bot_speed]}
        value={bot_speed}
        onChange={setBotSpeed}
        choices={[{ value: "normal", label: "Normal" }, { value: "fast", label: "Fast" }, {
          value: "instant",
          label: "Instant",
        }]}
      />
      <Choices
        legend="Sound"
        value={preferences.value.sound}
        onChange={(sound) => amend(preferences, { sound })}
        choices={[{ value: true, label: "On" }, { value: false, label: "Off" }]}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={() => openRules()}>
          <Glyph name="book-cover" />Rules
        </button>
        <button type="button" class="button" onClick={() => goTo("")}>
          <Glyph name="exit-door" />Leave
        </button>
      </div>
      <p class="credits soft">If you leave, the game waits: resume it from the first screen.</p>
    </Sheet>
  );
}
