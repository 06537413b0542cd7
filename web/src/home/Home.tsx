import { useState } from "preact/hooks";
import { GamePicker } from "../lobby/Variants.tsx";
import { Choices } from "../parts/Choices.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Credits, HowToPlay } from "../parts/HowToPlay.tsx";
import { claimSeat, deal, invitation, openLobby } from "../state/deal.ts";
import { goTo, visit } from "../state/route.ts";
import { amend, profile, seats } from "../state/stored.ts";
import { Learn } from "../tutorial/Learn.tsx";
import type { Pace } from "../wire.ts";
import { levels } from "../words/bots.ts";
import { Gate, useAttempt } from "./Gate.tsx";
import { Identity } from "./Identity.tsx";
import { MyGames } from "./MyGames.tsx";
import { botCounts, botLevel, bots, choose, chooseLevel, menu, variant } from "./order.ts";
import { Packs } from "./Packs.tsx";

const CODE_LENGTH = 6;
const PACE_NOTES = { relaxed: "6 s to butt in", brisk: "2.6 s to butt in", no_clock: "No clock, for now" };

/** Takes a table's code, the longer one that moves a seat, or a pasted link to either. */
async function follow(typed: string): Promise<string> {
  const code = typed.split(/[/#]/).at(-1)!.replace(/[^a-z\d]/gi, "").toUpperCase();
  if (code.length === 2 * CODE_LENGTH) return claimSeat(code);
  if (code.length !== CODE_LENGTH) {
    return `A code has ${CODE_LENGTH} letters and digits. Ask your host for it.`;
  }
  const found = await invitation(code);
  if (typeof found === "string") return found;
  visit(`/j/${code}`);
  return "";
}

function NewGame() {
  const { pace } = profile.value;
  const { open } = seats.value;
  const { attempt, busy, complaint } = useAttempt();
  const [code, setCode] = useState("");
  return (
    <div class="entrance paper">
      <form class="new-game" onSubmit={attempt(() => variant().then(deal))} aria-label="New game">
        <Identity />
        <Choices<Pace>
          legend="Pace"
          note={PACE_NOTES[pace]}
          value={pace}
          onChange={(pace) => amend(profile, { pace })}
          choices={[{ value: "relaxed", label: "Relaxed" }, { value: "brisk", label: "Brisk" }]}
        />
        <div class="game-row">{menu.value && <GamePicker menu={menu.value} onChange={choose} />}</div>
        <Packs />
        <div class="rival-count">
          <Choices
            legend="Bots to beat"
            value={bots()}
            onChange={(bots) => amend(profile, { bots })}
            choices={botCounts().map((value) => ({ value, label: value }))}
          />
          {menu.value && (
            <Choices
              legend="How good"
              value={botLevel()!}
              onChange={chooseLevel}
              choices={levels(menu.value.bots).map(({ name, title, text }) => ({
                value: name,
                label: <span title={text}>{title}</span>,
              }))}
            />
          )}
        </div>
        <div class="start">
          {open && (
            <button type="button" class="button yes" onClick={() => goTo(open)}>
              <Glyph name="play-button" />Resume your game
            </button>
          )}
          <button type="submit" class={open ? "button" : "button hot"} disabled={busy}>
            <Glyph name="boot-kick" />
            {open ? "Deal a new game" : "Deal me in!"}
          </button>
        </div>
      </form>
      <form class="with-friends" onSubmit={attempt(() => follow(code))} aria-label="With friends">
        <button
          type="button"
          class="button slim hot"
          disabled={busy}
          onClick={attempt(() => variant().then(openLobby))}
        >
          <Glyph name="three-friends" />Play with friends
        </button>
        <input
          class="entry code"
          aria-label="A table’s code"
          placeholder="Code"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterKeyHint="go"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button type="submit" class="button slim" disabled={busy}>Join</button>
      </form>
      {complaint}
      <Learn />
    </div>
  );
}

export function Home() {
  return (
    <main class="home">
      <Gate>
        <NewGame />
      </Gate>
      <div class="hall">
        <a class="button hot open-replay" href="/workshop">
          <Glyph name="anvil" />Workshop: make your own cards
        </a>
        <MyGames />
        <section class="panel" aria-labelledby="how">
          <h2 id="how">How to play</h2>
          <HowToPlay />
        </section>
        <a class="button slim quiet open-replay" href="/replay">
          <Glyph name="film-projector" />Open a replay file
        </a>
        <Credits />
      </div>
    </main>
  );
}
