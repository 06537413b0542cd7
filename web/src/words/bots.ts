import { venue } from "../state/room.ts";
import type { Choice, MemberInfo } from "../wire.ts";

const named = (choices: Choice[] | undefined, name: string) =>
  choices?.find((choice) => choice.name === name) ?? { title: name, text: "" };

export const levelOf = (bot: MemberInfo) => named(venue.value?.bots, bot.bot);
export const temperamentOf = (bot: MemberInfo) => named(venue.value?.temperaments, bot.temperament);

/** `random` is for testing, and is no level of skill. */
export const levels = (bots: Choice[]) => bots.filter(({ name }) => name !== "random");
