import type { BotSpeed, Pace } from "../wire.ts";
import { latest } from "./game.ts";
import { send } from "./link.ts";
import { amend, preferences, profile } from "./stored.ts";

export function setPace(pace: Pace): void {
  amend(profile, { pace });
  send({ type: "settings", pace, bot_speed: latest.peek().bot_speed });
}

export function setBotSpeed(botSpeed: BotSpeed): void {
  amend(preferences, { botSpeed });
  send({ type: "settings", pace: latest.peek().pace, bot_speed: botSpeed });
}

export const toggleSound = () => amend(preferences, { sound: !preferences.peek().sound });
