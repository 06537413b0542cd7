import { useEffect, useState } from "preact/hooks";
import { Notice } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Logo } from "../parts/Scenery.tsx";
import { openRules } from "../rules/reading.ts";
import { addBot, sit, start } from "../state/link.ts";
import { host, hosting, lines, room, venue, you } from "../state/room.ts";
import { replayPath } from "../state/route.ts";
import { markRead } from "../state/talk.ts";
import { Chat } from "../table/Chat.tsx";
import { levels } from "../words/bots.ts";
import { count } from "../words/phrases.ts";
import { openLeave, openMoveSeat, removing, seatSheet } from "./asking.ts";
import { Invite } from "./Invite.tsx";
import "./lobby.css";
import { LostLink } from "./LostLink.tsx";
import { Options } from "./Options.tsx";
import { chosenGame, FreeSeat, People, sitting } from "./People.tsx";

function makeRoom(extra: number): string {
  const bots = sitting().filter((member) => member.bot).length;
  if (bots < extra) return `${bots ? "Even with no bots, " : ""}${extra - bots} must choose Just watch.`;
  return `${hosting.value ? "Remove" : "The host must remove"} ${count(extra, "bot")}.`;
}

/** What stands between the lobby and the game. */
export function holdUp(): string {
  const { title, fewest, most } = chosenGame();
  const short = fewest - sitting().length;
  const extra = sitting().length - most;
  if (extra > 0) {
    return `${title} seats ${most} at most, and ${sitting().length} are seated. ${makeRoom(extra)}`;
  }
  if (short > 0) {
    return `It takes ${count(short, "more player")}${
      hosting.value ? ": invite a friend, or add a bot." : "."
    }`;
  }
  if (sitting().every((member) => member.bot)) return "At least one person must take a seat.";
  return hosting.value ? "" : `Waiting for ${host.value?.name ?? "a host"} to start the game.`;
}

function Vacancy() {
  const [usual, ...others] = levels(venue.value!.bots).toSorted((a, b) =>
    +(b.name === "normal") - +(a.name === "normal")
  );
  const watching = you.value?.role === "spectator";
  if (!watching && !hosting.value) return <FreeSeat />;
  return (
    <>
      {watching && (
        <button type="button" class="button slim yes" onClick={() => sit(true)}>
          <Glyph name="wooden-chair" />Sit down
        </button>
      )}
      {hosting.value && (
        <>
          <button type="button" class="button slim" title={usual.text} onClick={() => addBot(usual.name)}>
            <Glyph name="vintage-robot" />Add a bot
          </button>
          {others.map(({ name, title, text }) => (
            <button
              key={name}
              type="button"
              class="button slim quiet"
              title={text}
              onClick={() => addBot(name)}
            >
              {title} bot
            </button>
          ))}
        </>
      )}
    </>
  );
}

function Launch() {
  const [starting, setStarting] = useState(false);
  async function begin() {
    setStarting(true);
    await start();
    setStarting(false);
  }
  return (
    <div class="launch">
      <p role="status">{holdUp()}</p>
      {hosting.value && (
        <button type="button" class="button hot" disabled={starting || !!holdUp()} onClick={begin}>
          <Glyph name="boot-kick" />Start the game
        </button>
      )}
    </div>
  );
}

function Errands() {
  const { game } = room.value!;
  return (
    <div class="errands">
      {you.value?.role === "player" && (
        <button
          type="button"
          class="button slim quiet"
          onClick={() => sit(false)}
        >
          Just watch
        </button>
      )}
      <button type="button" class="button slim quiet" onClick={openMoveSeat}>
        <Glyph name="smartphone" />Move my seat
      </button>
      {game > 0 && (
        <a class="button slim quiet" href={replayPath(venue.value!.table, game)} target="_blank">
          Last replay
        </a>
      )}
    </div>
  );
}

export function Lobby() {
  useEffect(() => void markRead(), [lines.value]);
  return (
    <main class={hosting.value ? "lobby" : "lobby as-guest"}>
      <header>
        <Logo />
        <button type="button" class="button slim quiet" onClick={() => openRules()}>Rules</button>
        <button type="button" class="button slim quiet" onClick={openLeave}>Leave</button>
      </header>
      <section class="lobby-invite paper" aria-labelledby="invite">
        <h2 id="invite">Invite friends</h2>
        <Invite />
      </section>
      <section class="lobby-people" aria-labelledby="people">
        <h2 id="people">At the table</h2>
        <People vacancy={<Vacancy />} />
        <Errands />
      </section>
      <section class="lobby-options paper" aria-labelledby="options">
        <h2 id="options">The game {!hosting.value && <span class="soft">The host picks</span>}</h2>
        <Options />
      </section>
      <section class="lobby-chat panel" aria-label="Table talk">
        <Chat />
      </section>
      <Launch />
      {!seatSheet.value && !removing.value && <Notice />}
      <LostLink />
    </main>
  );
}
