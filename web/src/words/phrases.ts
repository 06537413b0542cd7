// Small pieces of English.

import { kindsInGame } from "../parts/outfit.ts";
import { cardInfo, me, players, seatedAt, view } from "../state/game.ts";
import { DIE_COLOURS } from "./dungeon.ts";

export const signed = (amount: number) => amount < 0 ? `−${-amount}` : `+${amount}`;
export const figure = (amount: number) => amount.toLocaleString("en").replace("-", "−");
export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
export const gold = (amount: number) => `${figure(amount)} gold`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const withArticle = (noun: string) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
export const listed = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

export const fullName = (seat: number) => players.value[seat].name;

/** The first word of a name, where no one else's begins with it. */
export function shortName(seat: number): string {
  const firsts = players.value.map((player) => player.name.split(" ")[0]);
  return firsts.filter((word) => word === firsts[seat]).length === 1 ? firsts[seat] : fullName(seat);
}

export const subject = (seat: number) => seat === me.value ? "You" : shortName(seat);
export const object = (seat: number) => seat === me.value ? "you" : shortName(seat);
export const whose = (seat: number) => seat === me.value ? "your" : `${shortName(seat)}’s`;

const IRREGULAR: Record<string, string> = { are: "is", have: "has", go: "goes", try: "tries", do: "does" };

/** The verb as it follows the seat: "kick" for me, "kicks" for another. */
export function verb(seat: number, plain: string): string {
  if (seat === me.value) return plain;
  return IRREGULAR[plain] ?? plain + (/(s|sh|ch)$/.test(plain) ? "es" : "s");
}

export const does = (seat: number, plain: string) => `${subject(seat)} ${verb(seat, plain)}`;

/** Such as "Elf Wizard". Nobody is called Human in a game with no Races. */
export function kin(seat: number): string {
  const cards = view.value.seats[seat].play.map((it) => cardInfo(it.card));
  const names = (kind: string) =>
    cards.filter((card) => card.kind === kind).map((card) => card.name).join("-");
  const epic = view.value.seats[seat].epic ? "Epic" : "";
  const race = names("race") || (kindsInGame.value.has("race") ? "Human" : "");
  const classless = !names("class") && kindsInGame.value.has("class") ? "no Class" : "";
  const title = [epic, race, names("class")].filter(Boolean).join(" ");
  return capital([title, classless].filter(Boolean).join(", "));
}

const COLOURS = ["blue", "red", "green", "purple", "orange", "yellow"];

/** In Quest a seat has its colour on the Monster Die. */
export const colourIn = (quest: boolean, seat: number): string => (quest ? DIE_COLOURS : COLOURS)[seat];

/** The seat's colour, as a CSS class. It is the same on every screen, since friends may share a room. */
export const colour = (seat: number): string => colourIn(!!seatedAt.value && !!view.value.board, seat);
