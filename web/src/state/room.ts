// Who is at the table, and what they have said. The guided game has no room, so `venue` and `room` may be null.

import { batch, computed, signal } from "@preact/signals";
import type { Chat, Line, MemberInfo, Room, Venue } from "../wire.ts";

const LINES_KEPT = 200;

export const venue = signal<Venue | null>(null);
export const room = signal<Room | null>(null);
export const lines = signal<Line[]>([]);
/** The id of the last line that was said before this page joined. Later lines are news. */
export const historyEnd = signal(0);

export const members = computed(() => room.value?.members ?? []);
export const you = computed(() => members.value.find((member) => member.id === room.value?.you));
export const host = computed(() => members.value.find((member) => member.id === room.value?.host));
export const hosting = computed(() => room.value?.you === room.value?.host);
export const watching = computed(() => !!you.value && you.value.role !== "player");
/** Another person has a seat or is watching. */
export const amongFriends = computed(() =>
  members.value.some((member) => !member.bot && member.role !== "screen" && member !== you.value)
);

export const memberAt = (seat: number): MemberInfo | undefined =>
  members.value.find((member) => member.role === "player" && member.seat === seat);

const avatars = new Map<string, string>();
export const avatarIcon = (name: string): string | undefined => avatars.get(name);

export function takeRoom(message: Room): void {
  for (const [name, body] of Object.entries(message.icons)) avatars.set(name, body);
  room.value = message;
}

export function takeChat(message: Chat): void {
  if (message.history && !lines.peek().length) historyEnd.value = message.lines.at(-1)?.id ?? 0;
  lines.value = [...message.history ? [] : lines.peek(), ...message.lines].slice(-LINES_KEPT);
}

export function leaveRoom(): void {
  batch(() => {
    venue.value = room.value = null;
    lines.value = [];
    historyEnd.value = 0;
  });
}
