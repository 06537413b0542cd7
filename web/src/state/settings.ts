import type { BotSpeed, Pace } from "../wire.ts";
import { together } from "./company.ts";
import { latest } from "./game.ts";
import { send } from "./link.ts";
import { amend, preferences, profile, stored } from "./stored.ts";

// What suits an evening with friends is not remembered for the next game against bots.

export function setPace(pace: Pace): void {
  if (!together.peek()) amend(profile, { pace });
  send({ type: "settings", pace, bot_speed: latest.peek().bot_speed });
}

export function setBotSpeed(botSpeed: BotSpeed): void {
  if (!together.peek()) amend(preferences, { botSpeed });
  send({ type: "settings", pace: latest.peek().pace, bot_speed: botSpeed });
}

export const toggleSound = () => amend(preferences, { sound: !preferences.peek().sound });

export const keyboard = stored("keyboard", { shortcuts: true });
