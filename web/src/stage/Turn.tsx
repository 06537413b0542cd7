// The stage between fights: laying out, the door, and whatever happened last.

import { Face } from "../parts/Face.tsx";
import { Door } from "../parts/Scenery.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { Token } from "../parts/Token.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import type { FullMove } from "../state/defaults.ts";
import { cardInfo, events, isRole, me, moveOf, movesOf, mySeat, view } from "../state/game.ts";
import { act } from "../state/link.ts";
import { useOutlook } from "../state/outlook.ts";
import { compact } from "../state/ui.ts";
import { HouseRules } from "../table/HouseRules.tsx";
import { recentLines } from "../table/Log.tsx";
import { type EventKind, NONE } from "../wire.ts";
import { roleOf } from "../words/cardFace.ts";
import { guidance } from "../words/guidance.ts";
import { consequence, moveLabel } from "../words/moveLabel.ts";
import { doorsKicked } from "./doors.ts";
import { Scene, Spread } from "./Scene.tsx";

const RECAP_LINES = 3;
const SHOWN: EventKind[] = [
  "kick",
  "draw",
  "draw_face_up",
  "play",
  "use",
  "sell",
  "trigger",
  "curse",
  "seal_opens",
  "win_fight",
  "escape",
  "caught",
  "share",
  "transfer",
];

/** The cards of the last event of this turn that is worth a look. */
function lastShown(): number[] {
  const event = events.value.findLast((e) =>
    e.kind === "turn" || (SHOWN.includes(e.kind) && (e.card !== NONE || e.cards.length))
  );
  if (!event) return [];
  if (event.kind === "kick") return doorsKicked();
  return event.card === NONE ? event.cards : [event.card];
}

/** What is left of the Treasure being shared or the body being looted, without the fight's own cards. */
function upForGrabs(): number[] {
  const { middle, question } = view.value;
  const thisFight = events.value.slice(Math.max(0, events.value.findLastIndex((e) => e.kind === "fight")));
  const source = question?.purpose === "body" ? "die" : "draw_face_up";
  return middle.filter((card) => thisFight.some((e) => e.kind === source && e.cards.includes(card)));
}

function Picture() {
  const { turn, question } = view.value;
  const kick = moveOf("kick");
  const { epic } = view.value.seats[turn];
  if (kick) {
    return (
      <button type="button" aria-label={epic ? "The two doors" : "The door"} onClick={() => act(kick)}>
        <Door />
        {epic && <Door />}
      </button>
    );
  }
  const asked = question && question.kind !== "turn" && question.card !== NONE ? [question.card] : [];
  const spoils = question?.purpose === "share" || question?.purpose === "body";
  const atDoors = question?.purpose === "steed" || question?.purpose === "order";
  const cards = spoils ? upForGrabs() : atDoors ? doorsKicked() : asked.length ? asked : lastShown();
  return cards.length ? <Spread cards={cards} /> : (
    <>
      <Face seat={turn} />
      <Door />
    </>
  );
}

function Recap() {
  const lines = recentLines.value;
  const thisTurn = lines.slice(lines.findLastIndex((line) => line.kind === "turn") + 1);
  // A compact screen has the very last line just below the stage.
  const shown = thisTurn.slice(-RECAP_LINES, compact.value ? -1 : undefined);
  if (!shown.length) return null;
  return (
    <div class="recap">
      {shown.map((line) => (
        <p key={line.at}>
          <Sentence words={line.words} />
        </p>
      ))}
    </div>
  );
}

export function TurnScene() {
  const { title, hint } = guidance();
  return (
    <Scene title={title} picture={<Picture />}>
      <Recap />
      {hint && (
        <p>
          <Keywords text={hint} />
        </p>
      )}
    </Scene>
  );
}

function QuickPlay({ move }: { move: FullMove }) {
  const outlook = useOutlook(move);
  const wasted = outlook && cardInfo(move.card).bonus > 0;
  return (
    <li>
      <button type="button" class="button slim" onClick={() => act(move)}>
        <Token card={move.card} />
        <span>{isRole(move.card) ? moveLabel(move) : `Play ${cardInfo(move.card).name}`}</span>
        <small>{consequence(outlook) || (wasted && "No bonus for you yet")}</small>
      </button>
    </li>
  );
}

export function LayoutScene() {
  const inPlay = new Set(mySeat.value.play.map((it) => roleOf(cardInfo(it.card))));
  const plays = movesOf("play").filter(({ ability, on, card }) => {
    const info = cardInfo(card);
    return !ability && on === NONE && (isRole(card) ? !inPlay.has(roleOf(info)) : info.kind !== "one_shot");
  }).toSorted((a, b) => Number(isRole(b.card)) - Number(isRole(a.card)));
  const ready = !view.value.waiting.includes(me.value);
  const { title, hint } = guidance();
  const picture = plays.length && !ready
    ? <ul class="quick-plays">{plays.map((move) => <QuickPlay key={move.card} move={move} />)}</ul>
    : (
      <>
        <Face seat={me.value} />
        <Door />
      </>
    );
  return (
    <Scene title={title} picture={picture}>
      <p>
        {ready || plays.length
          ? hint
          : "That is all you can put on for now. Tap a card to read it, then press Ready."}
      </p>
      {view.value.middle.map((card) => (
        <p key={card} class="soft">
          {cardInfo(card).name} was dealt, and takes effect once everyone is ready.
        </p>
      ))}
      <HouseRules brief />
    </Scene>
  );
}
