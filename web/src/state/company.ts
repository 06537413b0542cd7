// Who this page is playing with.

import { computed } from "@preact/signals";
import { NONE } from "../wire.ts";
import { latest, me, players, view } from "./game.ts";
import { members, room } from "./room.ts";

export const seated = computed(() => me.value < players.value.length);

/** Several people have seats, so the clocks are shared and Wait! has a budget. */
export const together = computed(() =>
  members.value.filter((member) => member.role === "player" && !member.bot).length > 1
);

/** I have a seat in a real game that is under way: not a lesson, a replay or a finished one. */
export const inGame = computed(() => !!room.value && seated.value && view.value.phase !== "over");

export const paused = computed(() => !!room.value && latest.value.paused_by !== NONE);
