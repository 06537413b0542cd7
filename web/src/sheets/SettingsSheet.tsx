import { HintRule } from "../hints/HintRule.tsx";
import { openLeave, openMoveSeat, openPeople } from "../lobby/asking.ts";
import { Choices, Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { openRules } from "../rules/reading.ts";
import { inGame, together } from "../state/company.ts";
import { latest, view } from "../state/game.ts";
import { autoPass } from "../state/link.ts";
import { amongFriends, host, hosting, members, room } from "../state/room.ts";
import { goTo } from "../state/route.ts";
import { keyboard, setBotSpeed, setPace } from "../state/settings.ts";
import { amend, preferences } from "../state/stored.ts";
import { closeSheet, openSheet } from "../state/ui.ts";
import { HouseRules, rulesInForce } from "../table/HouseRules.tsx";
import { BOARD_KEYS, SHORTCUTS } from "../table/keys.ts";
import type { BotSpeed, Pace } from "../wire.ts";
import "./settingsSheet.css";

const ALONG = { key: "← →", does: "Along your hand, or the log’s cards" };
const ON_OFF = [{ value: true, label: "On" }, { value: false, label: "Off" }];

const PACES: { value: Pace; label: string; alone: string; together: string }[] = [
  {
    value: "brisk",
    label: "Brisk",
    alone: "2.6 seconds to spoil a rival’s fight",
    together: "45 seconds a move, 2.6 to spoil a fight",
  },
  {
    value: "relaxed",
    label: "Relaxed",
    alone: "6 seconds to spoil a rival’s fight",
    together: "2 minutes a move, 6 seconds to spoil a fight",
  },
  {
    value: "no_clock",
    label: "No clock",
    alone: "A fight you could spoil waits for you",
    together: "Turns and fights wait for everyone",
  },
];

const SPEEDS: { value: BotSpeed; label: string; note: string }[] = [
  { value: "normal", label: "Normal", note: "Easy to follow" },
  { value: "fast", label: "Fast", note: "Three times as quick" },
  { value: "instant", label: "Instant", note: "No pauses" },
];

function Tool({ glyph, label, onClick }: { glyph: string; label: string; onClick: () => void }) {
  return (
    <button type="button" class="button slim" onClick={onClick}>
      <Glyph name={glyph} />
      {label}
    </button>
  );
}

function Clocks() {
  const { pace, bot_speed } = latest.value;
  const now = PACES.find(({ value }) => value === pace)!;
  const note = together.value ? now.together : now.alone;
  if (!hosting.value) {
    return (
      <Field legend={`Pace: ${now.label}`} note={note}>
        {pace === "no_clock" && inGame.value
          ? <Tool glyph="hourglass" label="Start a relaxed clock" onClick={() => setPace("relaxed")} />
          : <p class="soft">{host.value?.name} is the host, and sets the pace.</p>}
      </Field>
    );
  }
  return (
    <>
      <Choices legend="Pace" note={note} value={pace} onChange={setPace} choices={PACES} />
      {(!together.value || members.value.some((member) => member.bot || member.stand_in)) && (
        <Choices
          legend="Bot speed"
          note={SPEEDS.find(({ value }) => value === bot_speed)!.note}
          value={bot_speed}
          onChange={setBotSpeed}
          choices={SPEEDS}
        />
      )}
    </>
  );
}

function Keys() {
  return (
    <details>
      <summary>Keyboard shortcuts</summary>
      <dl class="keys">
        {[...SHORTCUTS, ALONG, ...view.value.board ? BOARD_KEYS : []].map(({ key, does }) => (
          <div key={key}>
            <dt>
              <kbd>{key.toUpperCase()}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Choices
        legend="Letter keys"
        value={keyboard.value.shortcuts}
        onChange={(shortcuts) => amend(keyboard, { shortcuts })}
        choices={ON_OFF}
      />
    </details>
  );
}

function Fairness() {
  const { seed_hash, seed } = latest.value;
  return (
    <details>
      <summary>Are the dice fair?</summary>
      <p>Every die and shuffle follows from a secret seed, fixed at the deal. This is its SHA-256 hash:</p>
      <code>{seed_hash}</code>
      <p>{seed ? "The seed was:" : "The seed is shown when the game ends, and the replay checks it."}</p>
      {seed && <code>{seed}</code>}
    </details>
  );
}

export function SettingsSheet() {
  const below = <button type="button" class="button" onClick={closeSheet}>Back to the game</button>;
  return (
    <Sheet title="Settings" glyph="cog" onClose={closeSheet} below={below}>
      <Clocks />
      {together.value && inGame.value && (
        <Choices
          legend="Pass for me"
          note="In others’ fights, but never on a winning kill. Nobody is told."
          value={latest.value.auto_pass}
          onChange={autoPass}
          choices={ON_OFF}
        />
      )}
      {together.value && <HintRule />}
      {members.value.some((member) => member.bot) && (
        <Choices
          legend="Bots’ remarks"
          value={preferences.value.remarks}
          onChange={(remarks) => amend(preferences, { remarks })}
          choices={[{ value: true, label: "Shown" }, { value: false, label: "Hidden" }]}
        />
      )}
      <Choices
        legend="Sound"
        value={preferences.value.sound}
        onChange={(sound) => amend(preferences, { sound })}
        choices={ON_OFF}
      />
      {rulesInForce().length > 0 && (
        <Field legend="House rules" note={`Level ${view.value.winning_level} wins`}>
          <HouseRules />
        </Field>
      )}
      <div class="tools">
        <Tool glyph="book-cover" label="Rules" onClick={() => openRules()} />
        {inGame.value && (
          <Tool
            glyph="gavel"
            label="Correct the game"
            onClick={() => openSheet({ kind: "correct" })}
          />
        )}
        {room.value && <Tool glyph="three-friends" label="Who is here" onClick={openPeople} />}
        {room.value && <Tool glyph="smartphone" label="Move my seat" onClick={openMoveSeat} />}
        <Tool glyph="exit-door" label="Leave" onClick={amongFriends.value ? openLeave : () => goTo("")} />
      </div>
      {inGame.value && !amongFriends.value && (
        <p class="credits soft">If you leave, the game waits: resume it from the first screen.</p>
      )}
      <div class="more-settings">
        <Keys />
        {room.value && !room.value.trial && <Fairness />}
      </div>
    </Sheet>
  );
}
