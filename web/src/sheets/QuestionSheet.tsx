// What the game asks of this seat: cards, a player, an option or a die's face.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HintButton, HintNote } from "../hints/Hint.tsx";
import { WholeCard } from "../parts/Card.tsx";
import { Choices } from "../parts/Choices.tsx";
import { classes } from "../parts/classes.ts";
import { Sheet } from "../parts/Dialog.tsx";
import { Die } from "../parts/Die.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { ranksUsed } from "../parts/outfit.ts";
import { Sentence } from "../parts/Sentence.tsx";
import { CardChip } from "../parts/Token.tsx";
import { placeName, roomName } from "../quest/describe.ts";
import { Keywords } from "../rules/Keywords.tsx";
import type { FullMove } from "../state/defaults.ts";
import { cardInfo, events, faceOf, me, moveOf, movesOf, mySeat, view } from "../state/game.ts";
import { act } from "../state/link.ts";
import { useOutlook } from "../state/outlook.ts";
import { closeSheet, openSheet } from "../state/ui.ts";
import { NONE, type Purpose, type Question } from "../wire.ts";
import { consequence } from "../words/moveLabel.ts";
import { capital, colour, count, fullName, object, shortName } from "../words/phrases.ts";
import { correctionMade } from "../words/story.ts";
import { goldNote, Picker, placeOf, Progress, useSelection } from "./Picker.tsx";
import "./questionSheet.css";

const HEADINGS: Record<Purpose, { title: string; glyph: string; verb: string; after?: string }> = {
  "": { title: "Your choice", glyph: "two-cards", verb: "Choose" },
  lose: { title: "Something has to go", glyph: "card-discard", verb: "Give", after: "up" },
  keep: { title: "What do you keep?", glyph: "knapsack", verb: "Keep" },
  take: { title: "Help yourself", glyph: "hand", verb: "Take" },
  fetch: { title: "Dig in the discards", glyph: "card-draw", verb: "Take" },
  flee: { title: "Which one first?", glyph: "run", verb: "Run from" },
  share: { title: "Share the Treasure", glyph: "chest", verb: "Take" },
  body: { title: "Loot the body", glyph: "tombstone", verb: "Take" },
  give: { title: "Who gets it?", glyph: "present", verb: "Give" },
  branch: { title: "Pick your poison", glyph: "two-cards", verb: "Choose" },
  may: { title: "Will you?", glyph: "two-cards", verb: "Choose" },
  die: { title: "Set the die", glyph: "rolling-dices", verb: "Choose" },
  steed: { title: "Take it or fight it?", glyph: "horse-head", verb: "Choose" },
  order: { title: "Which comes first?", glyph: "magic-swirl", verb: "Face", after: "first" },
  drop: { title: "Your backpack is full", glyph: "knapsack", verb: "Drop" },
  owner: { title: "Whose monster?", glyph: "monster-grasp", verb: "Choose" },
  go: { title: "Where to?", glyph: "magic-swirl", verb: "Go to" },
  exit: { title: "Where do they come out?", glyph: "magic-swirl", verb: "Choose" },
  link: { title: "Which link?", glyph: "wooden-door", verb: "Choose" },
  monster: { title: "Which monster?", glyph: "monster-grasp", verb: "Choose" },
  herd: { title: "Where does it go?", glyph: "monster-grasp", verb: "Send it to" },
  reroll: { title: "Which die?", glyph: "rolling-dices", verb: "Choose" },
  manual: { title: "Carry it out by hand", glyph: "gavel", verb: "Choose" },
};

function Asking(
  props: {
    question: Question;
    title?: string;
    confirm?: ComponentChildren;
    status?: ComponentChildren;
    children: ComponentChildren;
  },
) {
  const { purpose, prompt, card, kind, other } = props.question;
  const { title, glyph } = kind === "charity"
    ? { title: "Charity", glyph: "present" }
    : HEADINGS[kind === "place" && purpose === "flee" ? "go" : purpose];
  const below = (
    <>
      <HintNote />
      {props.status}
      <div class="buttons">
        <HintButton />
        <button type="button" class="button quiet" onClick={closeSheet}>
          {kind === "charity" ? "Play some first" : "See the table"}
        </button>
        {kind !== "charity" && moveOf("sell") && (
          <button
            type="button"
            class="button"
            onClick={() => openSheet({ kind: "sell" })}
          >
            Sell…
          </button>
        )}
        {props.confirm}
      </div>
    </>
  );
  return (
    <Sheet title={props.title ?? title} glyph={glyph} onClose={closeSheet} below={below}>
      <div class="asking">
        {card !== NONE &&
          (purpose === "steed" ? <WholeCard card={card} keywords /> : <CardChip card={faceOf(card)} />)}
        <p class={classes("prompt", purpose === "manual" && "by-hand-text")}>
          <Keywords text={prompt} />
        </p>
        {purpose === "owner" && (
          <p class="aside soft">It never leaves its owner’s room, and its owner draws a card if it beats a rival.</p>
        )}
        {purpose === "may" && other !== NONE && (
          <p class="concerned">
            <Face seat={other} />
            {fullName(other)}, Level {view.value.seats[other].level}
          </p>
        )}
      </div>
      {props.children}
    </Sheet>
  );
}

function Odds({ move }: { move: FullMove }) {
  const odds = consequence(useOutlook(move));
  return odds ? <small>{odds}</small> : null;
}

const ANSWER_LAYOUTS: Partial<Record<Purpose, string>> = { die: "faces", steed: "pair", owner: "pair" };

/** The answers that take one tap. */
function Answers({ question }: { question: Question }) {
  const answers = movesOf("choose").filter((move) => !move.pick);
  if (!answers.length) return null;
  return (
    <div class={classes("answers", ANSWER_LAYOUTS[question.purpose])}>
      {answers.map((move) => (
        <button
          type="button"
          key={`${move.seat} ${move.option} ${move.place}`}
          class="button"
          data-answer={`${move.seat} ${move.option} ${move.place}`}
          onClick={() => act(move)}
        >
          {move.seat !== NONE
            ? (
              <>
                <Face seat={move.seat} />
                {question.purpose === "owner"
                  ? `${capital(colour(move.seat))}: ${object(move.seat)}`
                  : `${fullName(move.seat)}, Level ${view.value.seats[move.seat].level}`}
              </>
            )
            : move.place !== NONE
            ? placeName(move.place)
            : question.purpose === "die"
            ? <Die face={move.option} />
            : capital(question.options[move.option - 1] ?? (move.option === 1 ? "Yes" : "No"))}
          {question.purpose === "steed" && <Odds move={move} />}
        </button>
      ))}
    </div>
  );
}

/** There is nothing to pick: it is sold, or it goes. */
function LettingGo({ question, move }: { question: Question; move: FullMove }) {
  const confirm = <button type="button" class="button yes" onClick={() => act(move)}>Let it go</button>;
  return (
    <Asking question={question} title="It cannot stay" confirm={confirm}>
      <p class="prompt soft">
        {moveOf("sell") ? "Sell it now, or let it go." : "You have too little to sell just now."}
      </p>
    </Asking>
  );
}

function whereItIs(card: number): string {
  const { board, middle } = view.value;
  const standee = board?.standees.find((each) => each.card === card);
  return standee && !middle.includes(card) ? `In ${roomName(standee.place)}` : placeOf(card);
}

function CardsQuestion({ question, move }: { question: Question; move: FullMove }) {
  const selection = useSelection(move);
  const picked = selection.move.cards.length;
  const none = question.purpose === "take" ? "Draw blind from the hand" : "Pick none";
  const { verb, after } = HEADINGS[question.purpose];
  const label = !picked && !move.pick!.least && !move.pick!.gold
    ? none
    : [verb, (picked || move.pick!.least) > 1 ? "these" : "this", after].filter(Boolean).join(" ");
  const { level } = mySeat.value;
  const ranks = ranksUsed(me.value);
  const outranked = ranks > level && move.pick!.cards.every((card) => cardInfo(card).kind === "power");
  const confirm = (
    <button
      type="button"
      class="button yes"
      disabled={!selection.ready}
      onClick={() => act(selection.move)}
    >
      {label}
    </button>
  );
  return (
    <Asking question={question} confirm={confirm} status={<Progress selection={selection} />}>
      {outranked && <p class="prompt bad">They add up to rank {ranks}: {ranks - level} too many.</p>}
      <Picker {...selection.picker} note={move.pick!.gold || question.purpose === "drop" ? goldNote : whereItIs} />
      <Answers question={question} />
    </Asking>
  );
}

function Charity({ question, moves }: { question: Question; moves: FullMove[] }) {
  const [receiver, setReceiver] = useState(moves[0].seat);
  const move = moves.find((move) => move.seat === receiver) ?? moves[0];
  const selection = useSelection(move);
  const { hand, hand_limit } = mySeat.value;
  const prompt = `You may keep ${count(hand_limit, "card")}, so ${hand.length - hand_limit} must go. ` +
    (move.seat === NONE ? "Nobody is lower than you, so discard them." : "They go to the lowest Level.");
  const confirm = (
    <button
      type="button"
      class="button yes"
      disabled={!selection.ready}
      onClick={() => act(selection.move)}
    >
      {move.seat === NONE ? "Discard" : `Give to ${shortName(move.seat)}`}
    </button>
  );
  return (
    <Asking question={{ ...question, prompt }} confirm={confirm} status={<Progress selection={selection} />}>
      {moves.length > 1 && (
        <Choices
          legend="Who gets these?"
          note="Share them out evenly"
          value={move.seat}
          onChange={setReceiver}
          choices={moves.map(({ seat }) => ({
            value: seat,
            label: (
              <span class="rival-tile">
                <Face seat={seat} />
                {shortName(seat)}
              </span>
            ),
          }))}
        />
      )}
      <Picker
        {...selection.picker}
        note={() =>
          ""}
      />
    </Asking>
  );
}

/** A card that the game cannot read. Each correction brings this sheet back, until it is done. */
function ByHand({ question }: { question: Question }) {
  const [done, keep] = movesOf("choose");
  const mine = question.seat === me.value;
  const confirm = <button type="button" class="button yes" onClick={() => act(done)}>Done</button>;
  return (
    <Asking question={question} confirm={confirm}>
      <p class="by-hand-note soft">
        {mine
          ? "The game cannot read this text. Do what it says with corrections, then press Done."
          : `This is for ${fullName(question.seat)}, and a bot cannot read it. Do it for them, then press Done.`}
      </p>
      <Corrections />
      <div class="answers">
        <button type="button" class="button hot" onClick={() => openSheet({ kind: "correct" })}>
          <Glyph name="gavel" />Make a correction…
        </button>
        {keep && <button type="button" class="button" onClick={() => act(keep)}>{question.options[1]}</button>}
      </div>
    </Asking>
  );
}

/** Those made since the card took effect. */
function Corrections() {
  const since = events.value.slice(events.value.findLastIndex((event) => event.kind === "manual"));
  const made = since.filter((event) => event.kind === "correction");
  if (!made.length) return null;
  return (
    <ul class="by-hand-made" aria-label="Done so far">
      {made.map((event, at) => (
        <li key={at}>
          <Sentence words={correctionMade(event)} plain />
        </li>
      ))}
    </ul>
  );
}

export function QuestionSheet({ question }: { question: Question }) {
  if (question.purpose === "manual") return <ByHand question={question} />;
  const gifts = movesOf("give");
  if (gifts.length) return <Charity question={question} moves={gifts} />;
  const picking = movesOf("choose").find((move) => move.pick);
  if (picking && question.purpose === "keep" && !picking.pick!.cards.length) {
    return <LettingGo question={question} move={picking} />;
  }
  if (picking) return <CardsQuestion key={question.id} question={question} move={picking} />;
  return (
    <Asking question={question}>
      <Answers question={question} />
    </Asking>
  );
}
