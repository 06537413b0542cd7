import { signal } from "@preact/signals";
import type { MemberInfo } from "../wire.ts";

/** Which of the sheets about a place at the table is open. */
export const seatSheet = signal<"move" | "leave" | "people" | null>(null);

/** Whom the host is about to send away. */
export const removing = signal<MemberInfo | null>(null);
