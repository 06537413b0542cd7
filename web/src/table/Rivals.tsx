import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Facts } from "../parts/Facts.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { type Shelf, shelfOf, shelved } from "../parts/outfit.ts";
import { Torch } from "../parts/Scenery.tsx";
import { Stat } from "../parts/Stat.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { Vitals } from "../quest/Vitals.tsx";
import { TimeLeft } from "../stage/Ring.tsx";
import { cardInfo, handSize, latest, rivals, view } from "../state/game.ts";
import { memberAt, room } from "../state/room.ts";
import { limitOf } from "../state/time.ts";
import { compact, openSheet } from "../state/ui.ts";
import { levelOf, temperamentOf } from "../words/bots.ts";
import { awaited } from "../words/guidance.ts";
import { colour, fullName, kin } from "../words/phrases.ts";
import { Bubble } from "./Bubble.tsx";
import "./rivals.css";

const GEAR_SHOWN = { crowded: 4, roomy: 7 };
const WEIGHTIEST: Shelf[] = ["Retinue", "Equipped", "Powers", "Character", "Curses", "Carried", "Belt", "Backpack"];

/** What kind of bot has a seat, or that its person is not there. */
function Presence({ seat }: { seat: number }) {
  const member = memberAt(seat);
  if (member?.bot) {
    return (
      <span class="presence of-bot">
        <Glyph name="vintage-robot" />
        <span class={compact.value ? "unseen" : undefined}>{levelOf(member).title} bot ·</span>{" "}
        {temperamentOf(member).title}
      </span>
    );
  }
  if (!member || (member.present && !member.stand_in)) return null;
  return (
    <span class="presence absent">
      <Glyph name={member.stand_in ? "vintage-robot" : "night-sleep"} />
      {member.stand_in ? "Stand-in" : "Away"}
    </span>
  );
}

function status(seat: number): { text: string; look: string } | null {
  const { seats, fight, question, waiting, turn, phase, winners } = view.value;
  if (phase === "over") return winners.includes(seat) ? { text: "Winner", look: "gold" } : null;
  if (room.value && latest.value.holders.includes(seat)) return { text: "Holding", look: "holding" };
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
  const most = rivals.value.length > 3 || view.value.board ? GEAR_SHOWN.crowded : GEAR_SHOWN.roomy;
  // The line above names these.
  const gear = shelved(seat).filter((it) => !["race", "class"].includes(cardInfo(it.card).kind))
    .toSorted((a, b) => WEIGHTIEST.indexOf(shelfOf(a)) - WEIGHTIEST.indexOf(shelfOf(b)));
  const shown = gear.length > most ? gear.slice(0, most - 1) : gear;
  return (
    <div class="gear">
      {shown.map((it) => <TokenButton key={it.card} card={it.card} />)}
      {gear.length > shown.length && <span class="more">+{gear.length - shown.length}</span>}
    </div>
  );
}

function Rival({ seat }: { seat: number }) {
  const { board, seats, turn, phase, winning_level } = view.value;
  const state = seats[seat];
  const doing = status(seat);
  const clock = limitOf(seat);
  const threat = state.level >= winning_level - (board ? 0 : 1) && phase !== "over";
  const looks = [
    awaited(seat) && "waiting",
    state.dead && "dead",
    threat && "threat",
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
          <Facts seat={seat} />
        </>
      )}
      <p class="stats">
        <Stat glyph="crossed-swords" label="Strength" value={state.strength} />
        <Stat glyph="two-cards" label="Cards in hand" value={handSize(seat)} />
      </p>
      <Vitals seat={seat} size={compact.value ? "brief" : undefined} />
      {turn === seat && phase !== "layout" && (
        <span class="turn-mark badge" role="img" aria-label="Their turn">
          <Glyph name="boot-kick" />
        </span>
      )}
      {threat && <span class="unseen">{board ? "Ready for the Boss." : "One Level from winning."}</span>}
      <Presence seat={seat} />
      {(doing || clock) && (
        <span class={classes("status", doing?.look ?? "gold")}>
          <span class={clock && compact.value && doing?.look !== "holding" ? "unseen" : undefined}>
            {doing?.text}
          </span>
          {clock && !(compact.value && doing?.look === "holding") && (
            <TimeLeft ms={clock.left_ms} label="Their time" />
          )}
        </span>
      )}
      <Bubble seat={seat} />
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
