import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Torch } from "../parts/Scenery.tsx";
import { Stat } from "../parts/Stat.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { handSize, isRole, rivals, view } from "../state/game.ts";
import { compact, openSheet } from "../state/ui.ts";
import { colour, fullName, kin } from "../words/phrases.ts";
import "./rivals.css";

const GEAR_SHOWN = { crowded: 4, roomy: 7 };

/** A fight waits on every seat, but until the fighter has passed nobody else is holding it up. */
function awaited(seat: number): boolean {
  const { waiting, question, offers } = view.value;
  if (question?.kind !== "fight" || !waiting.includes(question.seat)) return waiting.includes(seat);
  const answering = offers.map((offer) => offer.to);
  return answering.length ? answering.includes(seat) : seat === question.seat;
}

function status(seat: number): { text: string; look: string } | null {
  const { seats, fight, question, waiting, turn, phase, winners } = view.value;
  if (phase === "over") return winners.includes(seat) ? { text: "Winner", look: "gold" } : null;
  if (seats[seat].dead) return { text: "Dead", look: "" };
  if (fight?.fighter === seat) return { text: fight.fleeing ? "Running" : "Fighting", look: "battling" };
  if (fight?.helper === seat) return { text: fight.fleeing ? "Running" : "Helping", look: "battling" };
  if (phase === "layout") {
    return waiting.includes(seat) ? { text: "Dressing", look: "gold" } : { text: "Ready", look: "" };
  }
  if (turn === seat) return { text: "Playing", look: "gold" };
  if (awaited(seat)) return { text: "Thinking", look: "gold" };
  return question?.kind !== "turn" && question?.passed.includes(seat) ? { text: "Passed", look: "" } : null;
}

function Gear({ seat }: { seat: number }) {
  const room = rivals.value.length > 3 ? GEAR_SHOWN.crowded : GEAR_SHOWN.roomy;
  const gear = view.value.seats[seat].play.filter((it) => !isRole(it.card))
    .toSorted((a, b) => Number(b.equipped) - Number(a.equipped));
  const shown = gear.length > room ? gear.slice(0, room - 1) : gear;
  return (
    <div class="gear">
      {shown.map((it) => <TokenButton key={it.card} card={it.card} />)}
      {gear.length > shown.length && <span class="more">+{gear.length - shown.length}</span>}
    </div>
  );
}

function Rival({ seat }: { seat: number }) {
  const { seats, turn, phase, winning_level } = view.value;
  const state = seats[seat];
  const doing = status(seat);
  const looks = [
    awaited(seat) && "waiting",
    state.dead && "dead",
    state.level >= winning_level - 1 && "threat",
  ];
  return (
    <li class={classes("seat panel", colour(seat), ...looks)} data-anchor={`seat ${seat}`}>
      <Face seat={seat} level />
      <h2>
        <button type="button" onClick={() => openSheet({ kind: "seat", seat })}>{fullName(seat)}</button>
      </h2>
      {!compact.value && (
        <>
          <p class="kin">{kin(seat)}</p>
          <Gear seat={seat} />
        </>
      )}
      <p class="stats">
        <Stat glyph="crossed-swords" label="Strength" value={state.strength} />
        <Stat glyph="two-cards" label="Cards in hand" value={handSize(seat)} />
      </p>
      {turn === seat && phase !== "layout" && (
        <span class="turn-mark badge" role="img" aria-label="Their turn">
          <Glyph name="boot-kick" />
        </span>
      )}
      {doing && <span class={classes("status", doing.look)}>{doing.text}</span>}
    </li>
  );
}

export function Rivals() {
  return (
    <section class="wall" aria-label="Rivals">
      <Torch />
      <ul>{rivals.value.map((seat) => <Rival key={seat} seat={seat} />)}</ul>
      <Torch />
    </section>
  );
}
