// The log: a plain sentence for each event.

import { type FullEvent, fullEvent } from "../state/defaults.ts";
import { cardInfo, isRole, me, view } from "../state/game.ts";
import { type Correction, type EventKind, type Kind, NONE, type Offer } from "../wire.ts";
import { doorName } from "./dungeon.ts";
import { becomesEpic, ceasesEpic } from "./epic.ts";
import { capital, count, figure, gold, signed, verb, withArticle } from "./phrases.ts";
import { adjusted, QUEST_TELLERS, rolledOnBoard } from "./questStory.ts";
import { card, cards, does, onto, owner, say, series, type Teller, their, who } from "./say.ts";
import type { Word, Words } from "./say.ts";
import { nthSeal } from "./seals.ts";

export type { Word };

export interface Line {
  /** The place of its event in the game's history. */
  at: number;
  kind: EventKind;
  glyph: string;
  words: Word[];
}

const deck = (word: string) => word.startsWith("door") ? doorName() : word === "monster" ? "Monster" : "Treasure";
const goods = (e: FullEvent) => e.cards.length ? cards(e.cards) : count(e.amount || 1, "card");
const party = (e: FullEvent, plain: string) =>
  e.other === NONE ? does(e.seat, plain) : say`${who(e.seat)} and ${who(e.other)} ${plain}`;

function price(offer: Offer): Words {
  const parts: Words[] = [...offer.giving, ...offer.playing].map(card);
  if (offer.treasures) {
    parts.unshift(count(offer.treasures, "Treasure") + (offer.first ? " (first pick)" : ""));
  }
  if (offer.gold) parts.push(gold(offer.gold));
  return parts.length ? series(parts) : "nothing";
}

function aim(e: FullEvent): Word[] {
  if (e.on !== NONE) return say` on ${card(e.on)}`;
  if (e.other !== NONE) return say` on ${onto(e.seat, e.other)}`;
  if (e.word === "monsters") return [" for the monsters"];
  return e.word === "munchkins" ? [" against the monsters"] : [];
}

function played(e: FullEvent): Word[] | null {
  const { kind, name, type } = cardInfo(e.card);
  if (kind === "curse") return null;
  const gains: Partial<Record<Kind, Word[]>> = {
    character: say`${does(e.seat, "take")} on a new ${type}: ${card(e.card)}.`,
    power: say`${does(e.seat, "gain")} a Power: ${card(e.card)}.`,
    steed: say`${does(e.seat, "saddle")} up ${card(e.card)}.`,
    ship: say`${does(e.seat, "climb")} aboard ${card(e.card)}.`,
    hireling: say`${does(e.seat, "hire")} ${card(e.card)}.`,
    attachment: say`${does(e.seat, "add")} ${card(e.card)} to ${card(e.on)}.`,
  };
  if (!e.amount && gains[kind]) return gains[kind];
  if (isRole(e.card)) {
    return say`${does(e.seat, "become")} ${/^[aeiou]/i.test(name) ? "an" : "a"} ${card(e.card)}.`;
  }
  if (kind === "one_shot" && !e.amount) {
    return view.value.board
      ? say`${does(e.seat, "hang")} ${card(e.card)} on ${their(e.seat)} belt.`
      : say`${does(e.seat, "lay")} ${card(e.card)} on the table for later.`;
  }
  const forOwnSake = e.on === NONE && e.other === e.seat;
  return say`${does(e.seat, "play")} ${card(e.card)}${forOwnSake ? "" : aim(e)}.`;
}

function used(e: FullEvent): Word[] {
  if (cardInfo(e.card).kind === "room") return say`${does(e.seat, "make")} the Deal in ${card(e.card)}.`;
  if (cardInfo(e.card).kind === "monster") {
    return say`${does(e.seat, "find")} another way to deal with ${card(e.card)}.`;
  }
  return say`${does(e.seat, "use")} ${e.word || card(e.card)}${aim(e)}.`;
}

/** Why cards over a limit had to go. */
function excess(e: FullEvent): string {
  const { kind, type } = cardInfo(e.cards[0]);
  if (kind === "power") return `: too much Power for ${their(e.seat)} Level`;
  const rides = { steed: "Steed", ship: type || "Ship", hireling: "Hireling" }[kind as string];
  if (!rides) return ": too much to carry";
  return e.cards.length > 1 ? `: too many ${rides}s` : `: one ${rides} too many`;
}

function discarded(e: FullEvent): Word[] {
  if (e.word === "surplus") return say`${does(e.seat, "give")} up ${goods(e)}${excess(e)}.`;
  if (e.word === "ended" && e.cards.every((each) => cardInfo(each).kind === "attachment")) {
    return say`${does(e.seat, "lose")} ${goods(e)} too.`;
  }
  if (e.word === "harm") return say`${does(e.seat, "lose")} ${goods(e)}.`;
  if (e.word === "body") return say`The rats get the rest of ${owner(e.seat)} things.`;
  if (e.word === "ended" && e.cards.length === 1 && cardInfo(e.cards[0]).kind === "curse") {
    return say`${goods(e)} wears off ${who(e.seat)}.`;
  }
  if (e.word === "ended") return say`${does(e.seat, "are")} done with ${goods(e)}.`;
  const why = { cost: " to pay for it", charity: " to get down to the hand limit" };
  return say`${does(e.seat, "discard")} ${goods(e)}${why[e.word as keyof typeof why] ?? ""}.`;
}

function transferred(e: FullEvent): Word[] {
  if (e.word === "body") return say`${does(e.other, "take")} ${goods(e)} from ${owner(e.seat)} body.`;
  if (e.word === "theft") return say`${does(e.other, "steal")} ${goods(e)} from ${who(e.seat)}!`;
  if (e.word === "taken") {
    const source = e.cards.length ? who(e.seat) : say`${owner(e.seat)} hand`;
    return say`${does(e.other, "take")} ${goods(e)} from ${source}.`;
  }
  if (e.word === "surplus") return say`${does(e.seat, "give")} ${goods(e)} to ${who(e.other)}${excess(e)}.`;
  const why = { charity: " as Charity", deal: ", as agreed" };
  return say`${does(e.seat, "give")} ${goods(e)} to ${who(e.other)}${why[e.word as keyof typeof why] ?? ""}.`;
}

function offered(e: FullEvent, fighter: number): Word[] {
  const offer = e.offer!;
  const asked = e.seats.length ? series(e.seats.map(who)) : who(e.other);
  if (offer.kind === "trade") {
    const lot = (items: number[], coins: number) =>
      series([...items.length ? [cards(items)] : [], ...coins > 0 ? [gold(coins)] : []]);
    const [giving, taking] = [lot(offer.giving, offer.gold), lot(offer.taking, -offer.gold)];
    if (!taking.length) return say`${does(e.seat, "offer")} ${giving} to ${asked} as a gift.`;
    if (!giving.length) return say`${does(e.seat, "ask")} ${who(e.other)} for ${taking}.`;
    return say`${does(e.seat, "offer")} ${giving} for ${owner(e.other)} ${taking}.`;
  }
  if (e.seat === fighter) {
    return say`${does(e.seat, "ask")} ${asked} for help, offering ${price(offer)}.`;
  }
  if (e.word === "counter") return say`${does(e.seat, "want")} ${price(offer)} instead.`;
  return say`${does(e.seat, "offer")} to help ${who(e.other)} for ${price(offer)}.`;
}

function rolled(e: FullEvent): Word[] | null {
  const special = rolledOnBoard(e);
  if (special !== undefined) return special;
  const changed = e.total !== e.amount && e.word !== "order" ? `, which counts as ${figure(e.total)}` : "";
  if (e.kind === "set_die") return say`${does(e.seat, "turn")} the die to ${e.amount}${changed}.`;
  const why = { run: " to run", order: " to settle who goes first", seal: " to test the Seals" }[e.word] ??
    (e.word === "search" ? " to search" : "");
  return say`${does(e.seat, "roll")} a ${e.amount}${why}${changed}.`;
}

function escaped(e: FullEvent): Word[] {
  if (e.word === "spared") return say`${card(e.card)} cannot be bothered to chase ${who(e.seat)}.`;
  return say`${does(e.seat, "get")} away from ${card(e.card)}.`;
}

function cursed(e: FullEvent): Word[] {
  if (e.other === NONE) return say`${card(e.card)} heads for ${who(e.seat)}.`;
  const { type } = cardInfo(e.card);
  const victim = onto(e.other, e.seat);
  if (!type) return say`${does(e.other, "curse")} ${victim} with ${card(e.card)}!`;
  return say`${does(e.other, "spring")} ${withArticle(type)} on ${victim}: ${card(e.card)}!`;
}

function kicked(e: FullEvent): Word[] {
  if (e.cards.length) return say`${does(e.seat, "kick")} two doors: ${cards(e.cards)}.`;
  return say`${does(e.seat, "kick")} the door: ${e.card === NONE ? "nothing" : card(e.card)}.`;
}

const MOST_NAMED = 3;

function shuffled(e: FullEvent): Word[] {
  if (!e.cards.length) return say`The ${deck(e.word)} discards are shuffled into a new deck.`;
  const what = e.cards.length > MOST_NAMED ? `${e.cards.length} discards` : cards(e.cards);
  return say`${what} ${e.cards.length > 1 ? "are" : "is"} shuffled back into the ${deck(e.word)} deck.`;
}

function levelled(e: FullEvent): Word[] {
  const epic = becomesEpic(e)
    ? `, and ${verb(e.seat, "are")} now Epic!`
    : ceasesEpic(e)
    ? `, and ${verb(e.seat, "are")} no longer Epic.`
    : ".";
  return say`${does(e.seat, e.amount < 0 ? "drop" : "rise")} to Level ${e.total}${epic}`;
}

function sealOpened(e: FullEvent): Word[] {
  const seal = nthSeal(e.total);
  const deed = {
    death: say`${owner(e.seat)} death opens ${seal}`,
    die: say`${owner(e.seat)} roll opens ${seal}`,
    correction: say`${seal} opens`,
  }[e.word] ?? say`${does(e.seat, "open")} ${seal}`;
  // The last one does nothing but end the game.
  return e.total === view.value.seals?.last ? say`${deed}!` : say`${deed}: ${card(e.card)}!`;
}

function sealClosed(e: FullEvent): Word[] {
  const seal = say`${nthSeal(e.total + 1)}, ${card(e.card)}`;
  if (e.word === "correction") return say`${seal}, closes.`;
  if (e.word === "levels") return say`${owner(e.seat)} three Levels in one turn close ${seal}.`;
  return say`${does(e.seat, "close")} ${seal}.`;
}

function overruled(e: FullEvent): Word[] {
  return e.word === "later"
    ? say`${owner(e.seat)} reward from ${card(e.card)} must wait until the fight is won.`
    : say`No kill, no Level: ${does(e.seat, "get")} none from ${card(e.card)}.`;
}

function won(e: FullEvent): Word[] {
  const winners = say`${series(e.seats.map(who))} ${e.seats.length === 1 ? verb(e.seats[0], "win") : "win"}`;
  if (e.word === "monsters") return ["Every munchkin is dead. The monsters win!"];
  if (e.word === "boss") return say`The Boss falls, and ${winners} the game!`;
  return e.word === "seventh_seal"
    ? say`The world ends, and ${winners} with the best bonus!`
    : say`${winners} the game!`;
}

const isSteed = (number: number) => cardInfo(number).kind === "steed";

const BEFALLS: Record<string, (e: FullEvent) => Word[]> = {
  death: (e) => say`${does(e.other, "die")}`,
  sex: (e) => say`${does(e.other, "change")} sex`,
  escape: (e) => say`${does(e.other, "escape")}`,
  discard: (e) => say`${does(e.other, "discard")} a card at random`,
  roll: (e) => say`${does(e.other, "roll")} ${e.amount ? `a ${e.amount}` : "a die"}`,
};

function byHand(e: FullEvent): Word[] {
  if (e.word === "begins") return say`${card(e.card)} is carried out by hand, for ${who(e.seat)}.`;
  return say`${card(e.card)} is done${e.word === "kept" ? ", and stays in play" : ""}.`;
}

function corrected(e: FullEvent): Word[] {
  if (e.word in BEFALLS) return BEFALLS[e.word](e);
  if (e.word === "level") return say`${owner(e.other)} Level becomes ${e.total}`;
  if (["health", "gold", "moves"].includes(e.word)) return adjusted(e);
  if (e.word === "open") return ["the next Seal opens"];
  if (e.word === "close") return ["the top Seal closes"];
  if (e.word === "door" || e.word === "treasure") return say`${does(e.other, "get")} a ${deck(e.word)}`;
  if (e.card === NONE) {
    return say`the ${e.word === "monsters" ? "monsters" : "players"} get ${signed(e.amount)}`;
  }
  if (e.other === NONE) return say`${card(e.card)} goes to the ${e.word}`;
  return say`${card(e.card)} goes to ${owner(e.other)} ${e.word === "hand" ? "hand" : "side of the table"}`;
}

export const correctionMade = (e: FullEvent): Word[] => capitalised(say`${corrected(e)}.`);

/** A correction as the log will tell it, if it is made. */
export function proposed(correction: Correction): Word[] {
  const told = (fields: Partial<FullEvent>) => correctionMade(fullEvent({ kind: "correction", ...fields }));
  switch (correction.aside) {
    case "set_level":
      return told({ word: "level", other: correction.seat, total: correction.level });
    case "deal_card":
      return told({ word: correction.deck, other: correction.seat });
    case "add_bonus":
      return told({ word: correction.side, amount: correction.amount });
    case "adjust":
      return told({ word: correction.what, other: correction.seat, amount: correction.amount });
    case "befall":
      return told({ word: correction.what, other: correction.seat });
    case "turn_seal":
      return told({ word: correction.way });
    case "move_card":
      return told({ word: correction.place, other: correction.seat, card: correction.card });
  }
}

function shown(e: FullEvent): Word[] {
  const audience = e.other === NONE ? "everyone" : who(e.other);
  const hand = say`${does(e.seat, "show")} ${their(e.seat)} hand to ${audience}`;
  return e.cards.length && e.seat !== me.value ? say`${hand}: ${cards(e.cards)}.` : say`${hand}.`;
}

const TELLERS: Record<EventKind, Teller> = {
  ...QUEST_TELLERS,
  ready: ["hourglass", () => null],
  pass: ["hourglass", () => null],
  turn: ["hourglass", (e) => say`${owner(e.seat)} turn`],
  shuffle: ["card-exchange", shuffled],
  kick: ["boot-kick", kicked],
  loot: ["card-draw", (e) => say`${does(e.seat, "loot")} the room.`],
  trouble: ["monster-grasp", (e) => say`${does(e.seat, "look")} for trouble: ${card(e.card)}.`],
  draw: [
    "card-draw",
    (e) => say`${does(e.seat, "draw")} ${e.cards.length ? cards(e.cards) : count(e.amount, deck(e.word))}.`,
  ],
  draw_face_up: [
    "card-draw",
    (e) => e.cards.length && e.word !== "monster" ? say`${does(e.seat, "turn")} up ${cards(e.cards)}.` : null,
  ],
  fetch: ["card-draw", (e) => say`${does(e.seat, "dig")} ${goods(e)} out of the discards.`],
  trigger: ["sparkles", (e) => say`${card(e.card)}, for ${who(e.seat)}: ${e.word}`],
  manual: ["gavel", byHand],
  play: ["two-cards", played],
  use: ["sparkles", used],
  equip: ["breastplate", (e) => say`${does(e.seat, "equip")} ${card(e.card)}.`],
  unequip: ["knapsack", (e) => say`${does(e.seat, "put")} away ${card(e.card)}.`],
  entrust: ["knapsack", (e) => say`${does(e.seat, "hand")} ${card(e.card)} to ${card(e.on)}.`],
  discard: ["card-discard", discarded],
  sell: ["two-coins", (e) => say`${does(e.seat, "sell")} ${cards(e.cards)} for ${e.amount} gold.`],
  transfer: ["present", transferred],
  level: ["upgrade", levelled],
  sex: ["person", (e) => say`${does(e.seat, "are")} now ${e.word}.`],
  curse: ["death-skull", cursed],
  curse_ignored: ["death-skull", (e) => say`${does(e.seat, "shrug")} off ${card(e.card)}.`],
  curse_cancelled: ["sparkles", (e) => say`${card(e.card)} fizzles out, to ${owner(e.seat)} relief.`],
  spared: ["angel-wings", (e) => say`${card(e.card)} will pass ${who(e.seat)} by.`],
  seal_opens: ["wax-seal", sealOpened],
  seal_closes: ["padlock", sealClosed],
  overruled: ["gavel", overruled],
  survive: ["angel-wings", (e) => say`${does(e.seat, "cheat")} death, thanks to ${card(e.card)}.`],
  linger: ["death-skull", (e) => say`${card(e.card)} sticks to ${who(e.seat)}: ${e.word}`],
  unharmed: ["angel-wings", (e) => say`${card(e.card)} finds nothing to take from ${who(e.seat)}.`],
  option: ["two-cards", (e) => say`${does(e.seat, "choose")}: ${e.word.replace(/\.$/, "")}.`],
  fight: [
    "crossed-swords",
    (e) =>
      isSteed(e.card)
        ? say`${does(e.seat, "fight")} ${card(e.card)} instead of riding it.`
        : say`${does(e.seat, "face")} ${card(e.card)}.`,
  ],
  join: [
    "monster-grasp",
    (e) =>
      say`${e.on !== NONE && e.on !== e.card ? say`a second ${card(e.on)}` : card(e.card)} joins the fight!`,
  ],
  remove: [
    "exit-door",
    (e) => say`${card(e.card)} ${e.word === "killed" ? "drops dead" : e.place === NONE ? "leaves the fight" : "is gone"}.`,
  ],
  hand_over: ["crossed-swords", (e) => say`${owner(e.seat)} fight is now ${owner(e.other)} problem.`],
  offer: ["shaking-hands", offered],
  accept: ["shaking-hands", (e) => say`${does(e.seat, "accept")} ${owner(e.other)} offer.`],
  decline: ["thumb-down", (e) => say`${does(e.seat, "turn")} ${who(e.other)} down.`],
  lapse: [
    "thumb-down",
    (e) => e.offer && say`${owner(e.offer.by)} offer ${e.word ? "is withdrawn" : "no longer stands"}.`,
  ],
  help: [
    "shaking-hands",
    (e) =>
      say`${e.word ? say`${does(e.seat, "are")} forced to help` : does(e.seat, "help")} ${who(e.other)}.`,
  ],
  leave: ["exit-door", (e) => say`${does(e.seat, "are")} out of the fight.`],
  object: ["run", (e) => say`${does(e.seat, "want")} to run first.`],
  win_fight: [
    "trophy-cup",
    (e) =>
      e.cards.length
        ? say`${party(e, "slay")} ${cards(e.cards)}${e.total ? say`, ${e.amount} to ${e.total}` : ""}!`
        : say`${party(e, "end")} the fight without a kill.`,
  ],
  lose_fight: ["run", (e) => say`${party(e, "lose")}, ${e.amount} to ${e.total}, and must run.`],
  roll: ["rolling-dices", rolled],
  set_die: ["rolling-dices", rolled],
  escape: ["run", escaped],
  caught: ["monster-grasp", (e) => say`${card(e.card)} catches ${who(e.seat)}!`],
  share: ["chest", (e) => e.cards.length ? say`${does(e.seat, "take")} ${cards(e.cards)}.` : null],
  die: ["tombstone", (e) => say`${does(e.seat, "die")}. It happens.`],
  revive: [
    "angel-wings",
    (e) => say`${does(e.seat, "are")} back on ${their(e.seat)} feet.`,
  ],
  show: ["eye-target", shown],
  correction: ["gavel", (e) => say`A correction by ${who(e.seat)}: ${corrected(e)}.`],
  game_over: ["crown", won],
};

function capitalised([first, ...rest]: Word[]): Word[] {
  if (typeof first === "string") return [capital(first), ...rest];
  return [
    "seat" in first && first.seat === me.value ? { ...first, text: capital(first.text) } : first,
    ...rest,
  ];
}

/** Whether the event before has already said it. */
function repeats(e: FullEvent, before: FullEvent | undefined): boolean {
  if (!before || before.seat !== e.seat || (e.kind === "fight" && isSteed(e.card))) return false;
  if (e.kind === "fight" || e.kind === "equip") return before.card === e.card && before.kind !== "unequip";
  return e.kind === "draw" && before.kind === "loot" && !e.cards.length;
}

export function sentence(event: FullEvent, fighter = NONE): Word[] | null {
  const words = TELLERS[event.kind][1](event, fighter);
  if (!words) return null;
  const [last, stop] = words.slice(-2);
  const endsItself = typeof last === "object" && "card" in last && /[.?!]$/.test(cardInfo(last.card).name);
  return capitalised(endsItself && (stop === "." || stop === "!") ? words.slice(0, -1) : words);
}

export const canTell = (kind: string) => Object.hasOwn(TELLERS, kind);
export const glyphOf = (kind: EventKind) => TELLERS[kind][0];

const sameTerms = (a: Offer, b: Offer) => JSON.stringify({ ...a, id: b.id, to: b.to }) === JSON.stringify(b);

/** Whether this is one more copy of an offer that was made to several seats, or of its lapse. */
function copies(e: FullEvent | undefined, before: FullEvent | undefined): boolean {
  if (!e?.offer || !before?.offer || e.kind !== before.kind || e.other === before.other) return false;
  return e.kind === "lapse"
    ? e.seat === before.seat && e.word === before.word
    : e.kind === "offer" && sameTerms(e.offer, before.offer);
}

const moreCharity = (e: FullEvent, before: FullEvent) =>
  e.word === "charity" && before.word === "charity" && e.kind === "discard" && before.kind === "discard" &&
  e.seat === before.seat;

/** The lines for the events from `start` on. */
export function story(events: FullEvent[], start = 0): Line[] {
  const lines: Line[] = [];
  let fighter = NONE;
  let dropped: number[] = [];
  let door = NONE;
  events.forEach((event, at) => {
    if (event.kind === "fight") fighter = event.seat;
    if (event.kind === "hand_over") fighter = event.other;
    // An Epic seat's two doors are told in one line.
    const doors = event.kind === "kick" && door !== NONE ? [door, event.card] : [];
    if (event.kind !== "shuffle") door = event.kind === "kick" ? event.card : NONE;
    if (at < start || repeats(event, events[at - 1]) || copies(event, events[at - 1])) return;
    const seats = [event.other];
    for (let next = at + 1; copies(events[next], events[next - 1]); next++) seats.push(events[next].other);
    // Charity is discarded a card at a time, and told in one line.
    const goesOn = lines.at(-1)?.at === at - 1 && moreCharity(event, events[at - 1]);
    if (goesOn) lines.pop();
    dropped = goesOn ? [...dropped, ...event.cards] : event.cards;
    const first = doors.length ? lines.findLastIndex((line) => line.kind === "kick") : -1;
    if (first >= 0) lines.splice(first, 1);
    const whole = event.offer ? { seats } : { cards: doors.length ? doors : dropped };
    const words = sentence({ ...event, ...whole }, fighter);
    if (words) lines.push({ at, kind: event.kind, glyph: glyphOf(event.kind), words });
  });
  return lines;
}
