// What is going on, and what to do about it.

import { paused, seated, together } from "../state/company.ts";
import { cardInfo, latest, litCards, me, moveOf, mySeat, view } from "../state/game.ts";
import { type FightView, NONE, type Odds, type Outlook, type Question } from "../wire.ts";
import { kindOf } from "./cardFace.ts";
import { capital, count, does, gold, listed, object, shortName, subject, whose } from "./phrases.ts";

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
  if (question?.kind === "turn" && view.value.board) {
    return `Your move: ${moveOf("engage") ? "fight" : moveOf("walk") ? "pick a room, or end your turn" : "end your turn"}.`;
  }
  if (question?.kind === "turn") {
    return `Your move: ${
      moveOf("kick") ? "kick the door" : moveOf("loot") ? "loot the room" : "end your turn"
    }.`;
  }
  if (question?.purpose === "manual") return `Carry out ${cardInfo(question.card).name} by hand.`;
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

/** Null once there is nowhere left to go. */
function onTheBoard(): Guidance | null {
  const { board, winning_level } = view.value;
  const pawn = board?.pawns[me.value];
  if (!pawn) return null;
  const ready = mySeat.value.level >= winning_level;
  if (moveOf("engage")) {
    const waylaid = board.standees.some(({ place }) => place === pawn.place);
    return { title: waylaid ? "Cornered!" : "The Boss awaits!", hint: "Play any lit cards you like, then fight." };
  }
  if (!moveOf("walk")) return null;
  return {
    title: `${count(pawn.moves, "Move")} left.`,
    hint: ready ? "Go back to the Entrance, and face the Boss." : "Pick a lit room to walk there.",
  };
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
  const more = litCards.value.size || moveOf("sell") || moveOf("buy") || moveOf("search");
  return {
    title: "Anything else?",
    hint: extra > 0
      ? `You may keep ${hand_limit} cards. ${view.value.board ? "Play" : "Play or sell"} ${extra} more, or ${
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
  drop: "choosing what to drop",
  owner: "giving the monster a colour",
  go: "choosing where to go",
  exit: "choosing where the jump comes out",
  link: "choosing a link",
  monster: "choosing a monster",
  herd: "moving a monster",
  reroll: "choosing a die",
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
    if (turn === me.value) return onTheBoard() ?? myTurn();
    return {
      title: `${whose(turn)} turn`,
      hint: litCards.value.size ? "You may play a lit card at any time." : "",
    };
  }
  if (question.purpose === "manual") return { title: "By hand", hint: "" };
  if (question.seat === me.value) {
    return { title: question.kind === "charity" ? "Charity" : "Your choice", hint: question.prompt };
  }
  if (question.kind === "place" && question.purpose === "flee") {
    return { title: `${does(question.seat, "are")} choosing where to flee`, hint: "" };
  }
  const doing = question.kind === "charity" ? "giving Charity" : BUSY[question.purpose] ?? "choosing";
  return { title: `${does(question.seat, "are")} ${doing}`, hint: "" };
}

/** The odds of a Quest fight whose dice are still to be rolled; otherwise null. */
export const unrolled = ({ odds, fleeing }: FightView) => odds && !odds.rolled.length && !fleeing ? odds : null;

/** Only a certainty is rounded to 0% or 100%. */
export const percent = (chance: number) =>
  `${chance % 1 ? Math.max(1, Math.min(99, Math.round(chance * 100))) : chance * 100}%`;

export const isAhead = (fight: FightView) => (unrolled(fight)?.chance ?? Number(fight.winning)) >= .5;
export const wouldLead = (outlook: Outlook) => (outlook.chance ?? Number(outlook.winning)) >= .5;

function chances(fight: FightView, { chance }: Odds): Guidance {
  const lead = fight.munchkin_strength - fight.monster_strength;
  const standing = lead ? `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}` : "Even";
  const ties = fight.wins_ties ? "" : "Monsters win ties.";
  const alone = chance < .5 && !view.value.board!.pawns[fight.fighter].near.length;
  return {
    title: chance === 1 ? "A sure win!" : chance ? `${percent(chance)} to win` : "No roll can win!",
    hint: `${standing} before the dice. ${alone ? "Nobody is near enough to help." : ties}`.trim(),
  };
}

/** What losing a Quest fight would do to this seat: a hit from each monster. Empty if it cannot be lost. */
export function risk(fight: FightView, seat: number, chance = fight.odds?.chance): string {
  const pawn = view.value.board?.pawns[seat];
  if (!pawn || (fight.odds?.rolled.length ? fight.winning : chance === 1)) return "";
  const hits = fight.monsters.length;
  return hits < pawn.health ? `A loss costs ${object(seat)} ${hits} Health.` : `A loss kills ${object(seat)}!`;
}

export function verdict(fight: FightView): Guidance {
  const odds = unrolled(fight);
  if (odds) return chances(fight, odds);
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
  if (question.kind === "dice") return "the dice stand";
  if (question.kind !== "fight" || !fight) return "play goes on";
  if (!question.passed.includes(fight.fighter)) return `${clause(fight.fighter, "decide")}`;
  if (fight.odds) return "the dice are rolled";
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
    case "dice":
      return mine ? fight?.winning ? "Claim the kill" : "Take the loss" : "Let it stand";
    case "fight":
      if (fight?.fighter === me.value && fight.odds) return "Roll the dice";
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
  const { treasures = 0, first = false, giving = [], playing = [], gold: coins = 0 } = fight.deal ?? {};
  const extras = giving.length + playing.length;
  const parts = [treasures && count(treasures, "Treasure"), extras && count(extras, "card"), coins && gold(coins)]
    .filter(Boolean);
  if (!parts.length) return `${does(fight.helper, "help")} for free`;
  return capital(
    `${does(fight.helper, "get")} ${parts.join(" and ")}${treasures && first ? ", first pick" : ""}`,
  );
}
