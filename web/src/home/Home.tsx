import { useState } from "preact/hooks";
import { Choices } from "../parts/Choices.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Credits, HowToPlay } from "../parts/HowToPlay.tsx";
import { Door, Logo, Torch } from "../parts/Scenery.tsx";
import { deal } from "../state/deal.ts";
import { goTo } from "../state/route.ts";
import { amend, profile, seats } from "../state/stored.ts";
import { Learn } from "../tutorial/Learn.tsx";
import type { Pace, Sex } from "../wire.ts";
import "./home.css";

const AVATARS = {
  "viking-head": "Viking",
  "woman-elf-face": "Elf",
  "dwarf-face": "Dwarf",
  "witch-face": "Witch",
  "wizard-face": "Wizard",
  "swordwoman": "Swordswoman",
  "visored-helm": "Knight",
  "goblin-head": "Goblin",
};

function NewGame() {
  const { name, avatar, sex, bots, pace } = profile.value;
  const [problem, setProblem] = useState("");
  const [dealing, setDealing] = useState(false);
  const open = seats.value.open;

  async function submit(event: Event) {
    event.preventDefault();
    setDealing(true);
    setProblem(await deal());
    setDealing(false);
  }

  return (
    <form class="new-game paper" onSubmit={submit} aria-label="New game">
      <label class="your-name">
        <span class="num">Your name</span>
        <input
          value={name}
          maxLength={20}
          placeholder="Rookie"
          autocomplete="nickname"
          onInput={(event) => amend(profile, { name: event.currentTarget.value })}
        />
      </label>
      <div class="avatars">
        <Choices
          legend="Your face"
          value={avatar}
          onChange={(avatar) => amend(profile, { avatar })}
          choices={Object.entries(AVATARS).map(([value, label]) => ({
            value,
            label: (
              <span class="face blue" role="img" aria-label={label}>
                <Glyph name={value} inked />
              </span>
            ),
          }))}
        />
      </div>
      <Choices<Sex>
        legend="Sex"
        note="Some cards care"
        value={sex}
        onChange={(sex) => amend(profile, { sex })}
        choices={[{ value: "male", label: "Male" }, { value: "female", label: "Female" }]}
      />
      <Choices<Pace>
        legend="Pace"
        note={pace === "brisk" ? "2.6 s to butt in" : "6 s to butt in"}
        value={pace}
        onChange={(pace) => amend(profile, { pace })}
        choices={[{ value: "relaxed", label: "Relaxed" }, { value: "brisk", label: "Brisk" }]}
      />
      <div class="rival-count">
        <Choices
          legend="Bots to beat"
          value={bots}
          onChange={(bots) => amend(profile, { bots })}
          choices={[2, 3, 4, 5].map((value) => ({ value, label: value }))}
        />
      </div>
      {problem && <p class="prompt bad" role="alert">{problem}</p>}
      <div class="start">
        {open && (
          <button type="button" class="button yes" onClick={() => goTo(open)}>
            <Glyph name="play-button" />Resume your game
          </button>
        )}
        <button type="submit" class={open ? "button" : "button hot"} disabled={dealing}>
          <Glyph name="boot-kick" />
          {open ? "Deal a new game" : "Deal me in!"}
        </button>
        <Learn />
      </div>
    </form>
  );
}

export function Home() {
  return (
    <main class="home">
      <div class="gate">
        <header>
          <Logo />
          <p class="motto">Slay monsters. Hoard loot. Let your friends down.</p>
          <div class="doorway">
            <Torch />
            <Door />
            <Torch />
          </div>
        </header>
        <NewGame />
      </div>
      <div class="hall">
        <section class="panel" aria-labelledby="how">
          <h2 id="how">How to play</h2>
          <HowToPlay />
        </section>
        <Credits />
      </div>
    </main>
  );
}
