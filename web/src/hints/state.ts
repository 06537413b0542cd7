// The hint that this seat has asked for. It lasts for as long as the choice that it is about.

import { computed, signal } from "@preact/signals";
import { inGame, paused, together } from "../state/company.ts";
import { type FullMove, fullMove } from "../state/defaults.ts";
import { events, me, view } from "../state/game.ts";
import { askHint } from "../state/link.ts";
import { room, venue } from "../state/room.ts";
import type { EventKind } from "../wire.ts";

const TRIFLES: EventKind[] = ["pass", "equip", "unequip", "show"];

/** What rivals do that leaves the choice as it was must not snatch a hint away. */
function choice(): string {
  const { question, waiting, phase } = view.value;
  const told = events.value.findLastIndex(({ kind, seat }) =>
    seat === me.value || !(phase === "layout" || TRIFLES.includes(kind))
  );
  const game = [venue.value?.table, room.value?.game];
  return [...game, question?.id, question?.revision, told, waiting.includes(me.value)].join();
}

const given = signal<{ about: string; move: FullMove | null; text: string } | null>(null);

export const hintsAllowed = computed(() => inGame.value && (room.value!.hints || !together.value));
export const pondering = signal(false);
export const hint = computed(() =>
  hintsAllowed.value && !paused.value && given.value?.about === choice() ? given.value : null
);

export const dismissHint = () => void (given.value = null);

export async function toggleHint(): Promise<void> {
  if (hint.peek()) return dismissHint();
  if (pondering.peek() || !hintsAllowed.peek()) return;
  pondering.value = true;
  const reply = await askHint();
  if (reply) given.value = { about: choice(), move: reply.move && fullMove(reply.move), text: reply.text };
  pondering.value = false;
}
