// What is going on, and what to do about it.

import { paused, seated, together } from "../state/company.ts";
import { cardInfo, latest, litCards, me, moveOf, mySeat, view } from "../state/game.ts";
import { type FightView, NONE, type Question } from "../wire.ts";
import { kindOf } from "./cardFace.ts";
import { capital, count, does, listed, object, shortName, subject, whose } from "./phrases.ts";

export interface Guidance {
  title: string;
  hint: string;
}

export const inFight = (fight: FightView) => [fight.fighter, fight.helper].includes(me.value);

/** Whether the die, as it lies, gets the runner away. */
export const getsAway = (question: Question) => question.total >= question.needs;

/** A fight waits on every seat, but until the fighter has passed nobody else is holding it up. */
export function awaited(seat: number): boolean {
  const { waiting, question, offers } = view.value;
  if (question?.kind !== "fight" || !waiting.includes(question.seat)) return waiting.includes(seat);
  const answering = offers.map((offer) => offer.to);
  return answering.length ? answering.includes(seat) : seat === question.seat;
}

export function whyStopped(): string {
  const { held, holders, paused_by, proposal } = latest.value;
  if (paused.value) return `${subject(paused_by)} paused the game.`;
  if (!held) return "";
  if (!together.value) return holders.includes(me.value) ? "Held. Take your time." : "Held.";
  return proposal ? "Held for a vote." : `Held by ${listed(holders.map(object))}.`;
}

/** What the table is waiting for me to do; empty if it is not. */
export function whyNeeded(): string {
  const { needed, proposal } = latest.value;
  const { offers, question, phase } = view.value;
  if (!needed) return "";
  if (proposal?.waiting.includes(me.value)) {
    return `${does(proposal.seat, "propose")} a correction. Do you agree?`;
  }
  const mine = offers.filter((offer) => offer.to === me.value);
  if (mine.length > 1) return `${mine.length} offers need your answer.`;
  if (mine.length) return `${whose(mine[0].by)} offer needs your answer.`;
  if (phase === "layout") return "Put on your gear, then press Ready.";
  if (question?.kind === "turn") {
    return `Your move: ${
      moveOf("kick") ? "kick the door" : moveOf("loot") ? "loot the room" : "end your turn"
    }.`;
  }
  if (moveOf("choose") || moveOf("give")) return "You have a choice to make.";
  return `Your move: ${moveOf("ask") ? "ask for help, " : ""}play a card, or ${
    passLabel().replace(/^./, (first) => first.toLowerCase())
  }.`;
}

export function waitingOn(): string {
  const others = view.value.waiting.filter((seat) => seat !== me.value && awaited(seat));
  if (!others.length) return "";
  return `Waiting for ${others.length > 2 ? "the others" : listed(others.map(shortName))}…`;
}

function myTurn(): Guidance {
  if (moveOf("kick")) {
    const kick = mySeat.value.epic ? "kick. You are Epic, so two doors open" : "kick the door";
    return { title: "Your turn!", hint: `Play any lit cards you like, then ${kick}.` };
  }
  if (moveOf("loot")) {
    const hint = moveOf("trouble")
      ? "Loot the room for a free card, or fight a monster from your hand."
      : "Loot the room for a free card.";
    return { title: "Nothing to fight", hint };
  }
  const { hand, hand_limit } = mySeat.value;
  const extra = hand.length - hand_limit;
  const more = litCards.value.size || moveOf("sell");
  return {
    title: "Anything else?",
    hint: extra > 0
      ? `You may keep ${hand_limit} cards. Play or sell ${extra} more, or ${
        extra === 1 ? "it goes" : "they go"
      } to Charity.`
      : `${more ? "Play what you like, then end" : "That is all for now. End"} your turn.`,
  };
}

const BUSY: Partial<Record<Question["purpose"], string>> = {
  lose: "choosing what to lose",
  keep: "choosing what to keep",
  take: "choosing what to take",
  fetch: "digging in the discards",
  flee: "choosing what to run from first",
  share: "picking Treasure",
  body: "looting the body",
  steed: "sizing up a Steed",
  order: "choosing which Curse comes first",
};

/** For the moments that have no stage of their own. */
export function guidance(): Guidance {
  const { question, turn, waiting, phase } = view.value;
  if (phase === "over") return { title: "Game over", hint: "" };
  if (phase === "layout") {
    if (!seated.value) return { title: "Gearing up", hint: "" };
    if (!waiting.includes(me.value)) return { title: "Ready!", hint: waitingOn() };
    return {
      title: "Gear up!",
      hint: "Cards only count once they are in play. Put on what you can, then press Ready.",
    };
  }
  if (!question || question.kind === "turn") {
    if (turn === me.value) return myTurn();
    return {
      title: `${whose(turn)} turn`,
      hint: litCards.value.size ? "You may play a lit card at any time." : "",
    };
  }
  if (question.seat === me.value) {
    return { title: question.kind === "charity" ? "Charity" : "Your choice", hint: question.prompt };
  }
  const doing = question.kind === "charity" ? "giving Charity" : BUSY[question.purpose] ?? "choosing";
  return { title: `${does(question.seat, "are")} ${doing}`, hint: "" };
}

export function verdict(fight: FightView): Guidance {
  const lead = fight.munchkin_strength - fight.monster_strength;
  const tie = fight.wins_ties ? 0 : 1;
  const side = inFight(fight) ? me.value : fight.fighter;
  if (!fight.winning) {
    const hint = `${does(side, "need")} +${tie - lead}.${tie ? " Monsters win ties." : ""}`;
    return { title: lead ? `Losing by ${-lead}!` : "Losing on a tie!", hint };
  }
  const title = lead ? `Winning by ${lead}!` : "Winning on a tie!";
  const margin = `+${lead + 1 - tie} for the monster${fight.monsters.length === 1 ? "" : "s"}`;
  return {
    title,
    hint: inFight(fight) ? `Safe, unless someone finds ${margin}.` : `${margin} would stop it.`,
  };
}

const curseName = (question: Question) => kindOf(cardInfo(question.card)).label;

/** What happens if nobody does anything, to follow "then". */
export function ifNobodyActs(): string {
  const { question, fight } = view.value;
  if (!question) return "";
  const clause = (seat: number, verb: string) => does(seat, verb).replace(/^You/, "you");
  if (question.kind === "curse") return `the ${curseName(question)} hits ${object(question.seat)}`;
  if (question.kind === "before_run") {
    return question.pursuit ? "the chase is settled" : clause(question.seat, "roll");
  }
  if (question.kind === "got_away") return `${clause(question.seat, "are")} safe`;
  if (question.kind === "roll") return "the roll stands";
  if (question.kind !== "fight" || !fight) return "play goes on";
  if (!question.passed.includes(fight.fighter)) return `${clause(fight.fighter, "decide")}`;
  if (!fight.winning) {
    return fight.helper === NONE ? `${clause(fight.fighter, "run")} away` : "they both run away";
  }
  if (fight.would_win.length) return `${clause(fight.would_win[0], "win")} the game`;
  return `${clause(fight.fighter, "get")} the kill`;
}

/** What passing does just now. */
export function passLabel(): string {
  const { question, fight } = view.value;
  const mine = question?.seat === me.value;
  switch (question?.kind) {
    case "layout":
      return "Ready!";
    case "fight":
      if (fight?.fighter === me.value) return fight.winning ? "Claim the kill" : "Run away";
      return fight?.helper === me.value ? "Pass" : "Let it happen";
    case "curse":
      if (!mine) return "Let it happen";
      return cardInfo(question.card).type ? "Let it hit" : "Take the Curse";
    case "before_run":
      return !mine ? "Let it happen" : question.pursuit ? "Go on" : "Roll the die";
    case "roll":
      if (!mine) return "Let it stand";
      return !question.needs ? "Keep the roll" : getsAway(question) ? "Get away" : "Take the Bad Stuff";
    case "got_away":
      return mine ? "Get away" : "Let them go";
    case "draw":
      return "Draw as usual";
    default:
      return "Pass";
  }
}

/** How the Treasure is to be split. */
export function dealTerms(fight: FightView): string {
  if (fight.helper === NONE) return "";
  if (fight.forced) return `${does(fight.helper, "are")} forced to help, unpaid`;
  const { treasures = 0, first = false, giving = [], playing = [] } = fight.deal ?? {};
  const extras = giving.length + playing.length;
  const parts = [treasures && count(treasures, "Treasure"), extras && count(extras, "card")].filter(Boolean);
  if (!parts.length) return `${does(fight.helper, "help")} for free`;
  return capital(
    `${does(fight.helper, "get")} ${parts.join(" and ")}${treasures && first ? ", first pick" : ""}`,
  );
}
