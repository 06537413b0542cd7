// The small buttons that are not moves.

import { Glyph } from "../parts/Glyph.tsx";
import { openRules } from "../rules/reading.ts";
import { inGame, paused, together } from "../state/company.ts";
import { latest } from "../state/game.ts";
import { pause, undo } from "../state/link.ts";
import { amongFriends, hosting, room } from "../state/room.ts";
import { setBotSpeed, toggleSound } from "../state/settings.ts";
import { preferences } from "../state/stored.ts";
import { unread } from "../state/talk.ts";
import { closeSheet, openSheet } from "../state/ui.ts";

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

/** In a game that was set up to try a card. */
export function WorkshopLink({ brief }: { brief?: boolean }) {
  if (!room.value?.trial || !hosting.value) return null;
  const label = "Back to the workshop";
  return (
    <a class={`button ${brief ? "square" : "slim"} hot`} href={room.value.trial} aria-label={label} title={label}>
      <Glyph name="anvil" />
      {!brief && "Workshop"}
    </a>
  );
}

export function MenuButton() {
  const label = amongFriends.value ? "Chat, log, decks and settings" : "Log, decks and settings";
  return (
    <span class="menu-button">
      <Square
        glyph={amongFriends.value ? "chat-bubble" : "scroll-unfurled"}
        label={unread.value ? `${label}: ${unread.value} unread` : label}
        onClick={() => openSheet({ kind: "log" })}
      />
      {unread.value > 0 && <span class="unread num" aria-hidden="true">{Math.min(unread.value, 99)}</span>}
    </span>
  );
}

export function SpeedButton({ brief }: { brief?: boolean }) {
  if (together.value || !hosting.value) return null;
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

export function UndoButton({ brief }: { brief?: boolean }) {
  if (!inGame.value || !latest.value.can_undo) return null;
  return (
    <button type="button" class={brief ? "speed-toggle undo" : "button slim quiet"} onClick={undo}>
      <Glyph name="anticlockwise-rotation" />Undo
    </button>
  );
}

export function PauseButton() {
  if (!inGame.value || paused.value) return null;
  return (
    <button
      type="button"
      class="button slim quiet"
      onClick={async () => await pause(true) && closeSheet()}
    >
      <Glyph name="pause-button" />Pause
    </button>
  );
}
