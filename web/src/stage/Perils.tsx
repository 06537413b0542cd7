// The stage for an arriving Curse, for running away, and for any other die.

import { Card } from "../parts/Card.tsx";
import { Die } from "../parts/Die.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { Wax } from "../seals/Wax.tsx";
import { cardInfo, events, faceOf, latest, litCards, view } from "../state/game.ts";
import { NONE, type Question } from "../wire.ts";
import { getsAway } from "../words/guidance.ts";
import { capital, does, figure, listed, object, signed, withArticle } from "../words/phrases.ts";
import { doorsKicked } from "./doors.ts";
import { Scene } from "./Scene.tsx";

type Props = { question: Question };

const Answer = () =>
  latest.value.needed && litCards.value.size ? <p class="soft">You can still play what is lit.</p> : null;

export function CurseScene({ question: { card, seat, other } }: Props) {
  const { type } = cardInfo(card);
  const title = other === NONE || other === seat
    ? `${capital(withArticle(type || "Curse"))} ${type ? "for" : "on"} ${object(seat)}!`
    : type
    ? `${does(other, "spring")} ${withArticle(type)} on ${object(seat)}!`
    : `${does(other, "curse")} ${object(seat)}!`;
  const since = events.value.slice(events.value.findLastIndex((event) => event.kind === "curse"));
  const spared = since.filter((event) => event.kind === "spared" || event.kind === "curse_ignored");
  const toCome = doorsKicked().find((door) => door !== card && view.value.middle.includes(door));
  const picture = (
    <>
      <Card card={card} />
      <span class="arrow">
        <Glyph name="magic-swirl" inked />
      </span>
      <Face seat={seat} level />
    </>
  );
  return (
    <Scene title={title} tone="bad" picture={picture}>
      <p class="peril">
        <Keywords text={cardInfo(card).rules} />
      </p>
      {spared.length > 0 && <p>It will spare {listed(spared.map((event) => object(event.seat)))}.</p>}
      {toCome !== undefined && !view.value.fight && (
        <p>
          <Sentence words={["Behind the other door: ", { card: toCome }]} />
        </p>
      )}
      <Answer />
    </Scene>
  );
}

function Rolled({ face }: { face: number }) {
  const lastRoll = events.value.findLastIndex((event) => event.kind === "roll" || event.kind === "set_die");
  return (
    <span class="tumbling" key={lastRoll}>
      <Die face={face} />
    </span>
  );
}

function sumOf({ face, total }: Question): string {
  return total === face
    ? `A ${face}`
    : `${face} ${signed(total - face).replace(/\d/, " $&")} = ${figure(total)}`;
}

function chase(question: Question): { title: string; tone: "good" | "bad" | ""; text: string } {
  const { kind, seat, needs, total, pursuit } = question;
  if (kind === "got_away") {
    return { title: `${does(seat, "slip")} away!`, tone: "good", text: "No roll is needed." };
  }
  if (kind === "roll") {
    const safe = getsAway(question);
    const text = `${sumOf(question)}, and it takes ${needs} to escape.`;
    return { title: safe ? "Fast enough!" : `Short by ${needs - total}!`, tone: safe ? "good" : "bad", text };
  }
  const title = `${does(seat, "run")} for it!`;
  if (pursuit === "inescapable") return { title, tone: "bad", text: "No roll can escape this one." };
  if (pursuit) return { title, tone: "good", text: "This one gives no chase." };
  const faces = Math.max(0, Math.min(6, 7 - needs + total));
  const modified = total ? `, with ${signed(total)} to the roll` : "";
  const odds = faces ? `${faces} in 6` : "no chance";
  return { title, tone: "", text: `It takes ${needs} or more to escape${modified}: ${odds}.` };
}

export function RunScene({ question }: Props) {
  const { title, tone, text } = chase(question);
  const monster = question.card === NONE ? NONE : faceOf(question.card);
  const rolls = question.kind === "roll" || (question.kind === "before_run" && !question.pursuit);
  const picture = (
    <>
      <Face seat={question.seat} running />
      {rolls && <Rolled face={question.kind === "roll" ? question.face : 0} />}
      {monster !== NONE && <Card card={monster} />}
    </>
  );
  const badStuff = monster !== NONE && tone !== "good" && cardInfo(monster).bad_stuff;
  return (
    <Scene title={title} tone={tone} picture={picture}>
      <p>
        <Keywords text={text} />
      </p>
      {badStuff && (
        <p class="peril">
          <b>If it catches {object(question.seat)}:</b> <Keywords text={badStuff} />
        </p>
      )}
      <Answer />
    </Scene>
  );
}

export function DieScene({ question }: Props) {
  const { seat, card, face, total } = question;
  const { seals } = view.value;
  const forSeal = seals && events.value.findLast((event) => event.kind === "roll")?.word === "seal";
  const breaks = total <= 1;
  const picture = (
    <>
      <Face seat={seat} />
      <Rolled face={face} />
      {card !== NONE && <Card card={faceOf(card)} />}
      {forSeal && <Wax nth={seals.open.length + 1} broken={false} next={breaks} />}
    </>
  );
  if (forSeal) {
    return (
      <Scene
        title={breaks ? "A Seal is cracking!" : "The Seals hold"}
        tone={breaks ? "bad" : "good"}
        picture={picture}
      >
        <p>Each turn starts with this die, and a 1 opens a Seal.</p>
        {total !== face && <p>{sumOf(question)}</p>}
        <Answer />
      </Scene>
    );
  }
  const searching = events.value.findLast((event) => event.kind === "roll")?.word === "search";
  return (
    <Scene title={`${does(seat, "roll")} a ${face}${searching ? " to search" : ""}`} picture={picture}>
      {total !== face && <p>{sumOf(question)}</p>}
      <Answer />
    </Scene>
  );
}
