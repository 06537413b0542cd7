// Playing by keyboard: shortcuts, and keeping the focus somewhere useful as buttons come and go.

import { useEffect } from "preact/hooks";
import { toggleHint } from "../hints/state.ts";
import { actions, canWait, mainAction } from "../stage/actions.ts";
import { latest } from "../state/game.ts";
import { toggleWait } from "../state/hold.ts";
import { undo } from "../state/link.ts";
import { amongFriends, room } from "../state/room.ts";
import { keyboard } from "../state/settings.ts";
import { compact, openSheet, sheet, zoomed } from "../state/ui.ts";
import { situation } from "../words/aloud.ts";
import { announce } from "./Announcer.tsx";

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

/** Focuses the first of these that there is. */
const focusOn = (...selectors: string[]) => selectors.map(find).find(Boolean)?.focus();

export const focusHand = () => focusOn(".hand .playable", ".hand .card");
export const focusMove = () =>
  focusOn(".docked .plea", ".asking-where [tabindex='0']", ".table [data-main]", ".table .stage");

function chat(): void {
  if (!amongFriends.value) return;
  if (compact.value) openSheet({ kind: "log" });
  setTimeout(() => focusOn(".say-box input"));
}

async function hint(): Promise<void> {
  await toggleHint();
  setTimeout(() => focusOn(".hint-note .yes"));
}

export const SHORTCUTS = [
  { key: "g", does: "Go: the main action", run: () => mainAction()?.run() },
  { key: "p", does: "Pass, or run away", run: () => actions().find(({ name }) => name === "pass")?.run() },
  { key: "w", does: "Wait!, or go on", run: () => canWait() && toggleWait(), inSheets: true },
  { key: "h", does: "To your hand", run: focusHand },
  { key: "m", does: "To your move, or an offer", run: focusMove },
  { key: "u", does: "Undo", run: () => room.value && latest.value.can_undo && undo() },
  { key: "t", does: "A hint", run: hint, inSheets: true },
  { key: "c", does: "Chat", run: chat },
  { key: "s", does: "Tell a screen reader the position", run: () => announce(situation()), inSheets: true },
  { key: "?", does: "Settings", run: () => openSheet({ kind: "settings" }) },
];

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (target.matches("input, textarea")) {
    if (event.key === "Escape" && target.closest(".side-log")) focusMove();
    return;
  }
  if (!keyboard.peek().shortcuts || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const shortcut = SHORTCUTS.find(({ key }) => key === event.key.toLowerCase());
  if (!shortcut || (find("dialog[open]") && !shortcut.inSheets)) return;
  event.preventDefault();
  shortcut.run();
}

// Noted from the first screen on, so that a game dealt by keyboard starts with the focus in place.
let pointing = true;
addEventListener("pointerdown", () => pointing = true);
addEventListener("keydown", () => pointing = false);
// A screen reader presses buttons with neither a key nor a pointer.
addEventListener("click", (event) => pointing &&= event.detail > 0);

/** Never takes the focus from somewhere that the player has put it. */
function rescueFocus(): void {
  const top = [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1);
  if (pointing || !document.activeElement?.matches("body, .stage, :disabled")) return;
  if (top) top.focus();
  else if (latest.value.needed) focusMove();
  else focusOn(".table .stage");
}

export function useKeys(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useEffect(rescueFocus, [latest.value, sheet.value, zoomed.value]);
}

export const BOARD_KEYS = [
  { key: "↑ ↓", does: "On the board, from room to room; with Shift, pan" },
  { key: "i", does: "On the board, read the room" },
  { key: "+ −", does: "On the board, zoom" },
  { key: "0", does: "On the board, show it all" },
  { key: "f", does: "On the board, follow the action" },
];
