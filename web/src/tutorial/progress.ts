// Where the learner has got to. The browser remembers it, since the server does not.

import { signal } from "@preact/signals";
import { type Detour, send } from "../state/link.ts";
import { amend, stored } from "../state/stored.ts";
import { closeSheet, notify } from "../state/ui.ts";
import type { Coach } from "../wire.ts";

export const bookmark = stored("tutorial", { step: 0, finished: false });
export const coach = signal<Coach | null>(null);

export const seek = (step: number) => send({ type: "seek", step });

export const detour: Detour = {
  path: "/api/tutorial/socket",
  greeting: () => ({ type: "seek", step: bookmark.peek().step | 0 }),
  hear(message) {
    if (message.type !== "coach" && message.type !== "welcome") return;
    // Each step starts from the bare table, unless it goes on with a deal or a question.
    const stays = message.type === "coach" &&
      (!message.text || ["accept", "choose", "give"].includes(message.move?.kind ?? ""));
    if (!stays) closeSheet();
    if (message.type !== "coach") return;
    notify("");
    coach.value = message;
    const last = message.step === message.steps - 1;
    amend(bookmark, last ? { step: 0, finished: true } : { step: message.step });
  },
};
