// The main things that the game is waiting for this seat to do.

import { reviewing } from "../ending/onDemand.ts";
import { inGame, paused, seated } from "../state/company.ts";
import { latest, me, moveOf, movesOf, view } from "../state/game.ts";
import { holding } from "../state/hold.ts";
import { act, pause } from "../state/link.ts";
import { sharedClock } from "../state/time.ts";
import { openSheet } from "../state/ui.ts";
import type { MoveKind } from "../wire.ts";
import { isAhead, passLabel } from "../words/guidance.ts";

export interface Action {
  name: string;
  label: string;
  look?: string;
  glyph?: string;
  run: () => void;
}

function plain(kind: MoveKind, label: string, look: string, glyph?: string): Action[] {
  const move = moveOf(kind);
  return move ? [{ name: kind, label, look, glyph, run: () => act(move) }] : [];
}

function passing(): Action[] {
  const { question, fight, waiting } = view.value;
  if (question?.kind === "turn" || !waiting.includes(me.value)) return [];
  if (question?.kind === "layout") return plain("pass", passLabel(), "yes");
  if (question?.kind === "dice" && fight?.fighter === me.value && fight.winning) {
    return plain("pass", passLabel(), "yes", "crossed-swords");
  }
  if (question?.kind !== "fight" || fight?.fighter !== me.value) return plain("pass", passLabel(), "");
  if (fight.odds) return plain("pass", passLabel(), isAhead(fight) ? "yes" : "risky", "rolling-dices");
  return fight.winning
    ? plain("pass", passLabel(), "yes", "crossed-swords")
    : plain("pass", passLabel(), "risky", "run");
}

function opening(
  kind: "help" | "trouble" | "question",
  label: string,
  look: string,
  glyph: string,
): Action[] {
  return [{ name: kind, label, look, glyph, run: () => openSheet({ kind }) }];
}

export function actions(): Action[] {
  if (view.value.phase === "over") {
    return [{
      name: "results",
      label: "Results",
      look: "hot",
      glyph: "crown",
      run: () => reviewing.value = false,
    }];
  }
  if (paused.value) {
    const resume = {
      name: "resume",
      label: "Resume",
      look: "yes",
      glyph: "play-button",
      run: () => pause(false),
    };
    return inGame.value ? [resume] : [];
  }
  if (movesOf("choose", "give").length) {
    if (view.value.question?.kind === "place") return opening("question", "See a list", "", "treasure-map");
    if (view.value.question?.purpose === "manual") return opening("question", "Carry it out", "hot", "gavel");
    return opening("question", moveOf("give") ? "Give Charity" : "Choose", "hot", "two-cards");
  }
  return [
    ...plain(
      "kick",
      view.value.seats[view.value.turn].epic ? "Kick both doors!" : "Kick the door!",
      "yes",
      "boot-kick",
    ),
    ...moveOf("trouble") ? opening("trouble", "Look for trouble", "hot", "monster-grasp") : [],
    ...plain("loot", "Loot the room", "yes", "card-draw"),
    ...plain("engage", "Fight!", "yes", "crossed-swords"),
    ...plain("end", "End turn", moveOf("walk") ? "hot" : "yes"),
    ...passing(),
    ...moveOf("ask") ? opening("help", "Ask for help", "hot", "shaking-hands") : [],
  ];
}

/** The one that is safe to put under a key that is pressed from habit: never giving up a fight. */
export const mainAction = () =>
  actions().findLast((action) => action.look === "yes") ??
    actions().find((action) => action.look !== "risky");

export function canWait(): boolean {
  const { needed, proposal } = latest.value;
  if (!seated.value || paused.value || view.value.phase === "over" || proposal?.seat === me.value) {
    return false;
  }
  return !needed || holding.value || !!sharedClock();
}
