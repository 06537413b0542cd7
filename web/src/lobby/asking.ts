import { signal } from "@preact/signals";
import { closeSheet } from "../state/ui.ts";
import type { MemberInfo } from "../wire.ts";

/** Which of the sheets about a place at the table is open. */
export const seatSheet = signal<"move" | "leave" | "people" | null>(null);

/** Whom the host is about to send away. */
export const removing = signal<MemberInfo | null>(null);

const opener = (kind: typeof seatSheet.value) => () => {
  closeSheet();
  seatSheet.value = kind;
};

export const openMoveSeat = opener("move");
export const openLeave = opener("leave");
export const openPeople = opener("people");

export const closeSeatSheets = () => void (seatSheet.value = removing.value = null);
