// The main buttons: what the game is waiting for, or the clock and Wait!.

import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { reviewing } from "../ending/Ending.tsx";
import { latest, me, moveOf, movesOf, view } from "../state/game.ts";
import { waitPressed } from "../state/hold.ts";
import { act } from "../state/link.ts";
import { compact, openSheet } from "../state/ui.ts";
import type { MoveKind } from "../wire.ts";
import { ifNobodyActs, passLabel, waitingOn } from "../words/guidance.ts";
import "./controls.css";
import { Ring } from "./Ring.tsx";

interface Action {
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
  if (question?.kind !== "fight" || fight?.fighter !== me.value) return plain("pass", passLabel(), "");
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

function actions(): Action[] {
  if (view.value.phase === "over") {
    return [{
      name: "results",
      label: "Results",
      look: "hot",
      glyph: "crown",
      run: () => reviewing.value = false,
    }];
  }
  if (movesOf("choose", "give").length) {
    return opening("question", moveOf("give") ? "Give Charity" : "Choose", "hot", "two-cards");
  }
  return [
    ...plain("kick", "Kick the door!", "yes", "boot-kick"),
    ...moveOf("trouble") ? opening("trouble", "Look for trouble", "hot", "monster-grasp") : [],
    ...plain("loot", "Loot the room", "yes", "card-draw"),
    ...plain("end", "End turn", "yes"),
    ...passing(),
    ...moveOf("ask") ? opening("help", "Ask for help", "hot", "shaking-hands") : [],
  ];
}

function Button({ action }: { action: Action }) {
  // The second half of a double click on the button that was here before must not give up a fight.
  const onClick = (event: MouseEvent) => (action.look !== "risky" || event.detail < 2) && action.run();
  return (
    <button type="button" class={classes("button", action.look)} data-action={action.name} onClick={onClick}>
      {action.glyph && <Glyph name={action.glyph} />}
      {action.label}
    </button>
  );
}

function waiting(): Action {
  const run = () => waitPressed.value = !waitPressed.value;
  return waitPressed.value
    ? { name: "wait", label: "Go on", look: "yes", glyph: "play-button", run }
    : { name: "wait", label: "Wait!", look: latest.value.clock ? "hot" : "quiet", glyph: "hand", run };
}

export function Controls() {
  const { clock, needed, held } = latest.value;
  const canWait = (!needed || waitPressed.value) && view.value.phase !== "over";
  const main = actions();
  const ring = clock && <Ring clock={clock} />;
  const buttons = main.map((action) => <Button key={action.name} action={action} />);
  const beside = buttons.length
    ? buttons
    : <p class="soft">{held ? "Held. Take your time." : waitingOn()}</p>;
  const wait = canWait && <Button key="wait" action={waiting()} />;
  if (compact.value) {
    // Wait! keeps its place under the thumb, whatever comes and goes beside it.
    return (
      <div class={classes("controls", canWait && "timed")}>
        {canWait
          ? (
            <>
              <div>
                {beside}
              </div>
              <div>{ring}</div>
              {wait}
            </>
          )
          : buttons}
      </div>
    );
  }
  return (
    <div class={classes("controls", canWait && "timed")}>
      {ring && (
        <div class="clock">
          {ring}
          <p class="soft">then {ifNobodyActs()}</p>
        </div>
      )}
      <div class="main-buttons">{wait}{canWait ? beside : buttons}</div>
    </div>
  );
}
