// The small buttons that are not moves.

import { Glyph } from "../parts/Glyph.tsx";
import { openRules } from "../rules/reading.ts";
import { latest } from "../state/game.ts";
import { setBotSpeed, toggleSound } from "../state/settings.ts";
import { preferences } from "../state/stored.ts";
import { openSheet } from "../state/ui.ts";

function Square({ glyph, label, onClick }: { glyph: string; label: string; onClick: () => void }) {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} onClick={onClick}>
      <Glyph name={glyph} />
    </button>
  );
}

export function SoundButton() {
  const { sound } = preferences.value;
  return (
    <Square
      glyph={sound ? "speaker" : "speaker-off"}
      label={sound ? "Mute" : "Unmute"}
      onClick={toggleSound}
    />
  );
}

export function SettingsButton() {
  return <Square glyph="cog" label="Settings" onClick={() => openSheet({ kind: "settings" })} />;
}

export function RulesButton() {
  return <Square glyph="book-cover" label="Rules" onClick={() => openRules()} />;
}

export function MenuButton() {
  return (
    <Square
      glyph="scroll-unfurled"
      label="Log, decks and settings"
      onClick={() => openSheet({ kind: "log" })}
    />
  );
}

export function SpeedButton({ brief }: { brief?: boolean }) {
  const speed = latest.value.bot_speed;
  const hurried = speed !== "normal";
  return (
    <button
      type="button"
      class={brief ? "speed-toggle" : `button slim ${hurried ? "hot" : "quiet"}`}
      aria-pressed={hurried}
      onClick={() => setBotSpeed(hurried ? "normal" : "fast")}
    >
      <Glyph name="fast-forward-button" />
      <span class={brief ? "unseen" : undefined}>Hurry the bots</span>
      {brief && <span aria-hidden="true">{{ normal: "1×", fast: "3×", instant: "∞" }[speed]}</span>}
    </button>
  );
}
