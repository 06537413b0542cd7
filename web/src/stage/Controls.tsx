// The main buttons: what the game is waiting for, or the clock and Wait!.

import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { together } from "../state/company.ts";
import { latest, view } from "../state/game.ts";
import { holding, toggleWait } from "../state/hold.ts";
import { sharedClock, useTimeLeft } from "../state/time.ts";
import { compact } from "../state/ui.ts";
import { ifNobodyActs, waitingOn, whyStopped } from "../words/guidance.ts";
import { type Action, actions, canWait, mainAction } from "./actions.ts";
import "./controls.css";
import { Ring } from "./Ring.tsx";

function Button({ action, main }: { action: Action; main: boolean }) {
  // The second half of a double click on the button that was here before must not give up a fight.
  const onClick = (event: MouseEvent) => (action.look !== "risky" || event.detail < 2) && action.run();
  return (
    <button
      type="button"
      class={classes("button", action.look)}
      data-action={action.name}
      data-main={main || undefined}
      onClick={onClick}
    >
      {action.glyph && <Glyph name={action.glyph} />}
      {action.label}
    </button>
  );
}

export function WaitButton({ slim }: { slim?: boolean }) {
  const budget = together.value ? latest.value.wait_ms : null;
  const seconds = Math.ceil(useTimeLeft(budget ?? 0, budget !== null && holding.value) / 1000);
  const look = holding.value ? "yes" : sharedClock() ? "hot" : "quiet";
  return (
    <button
      type="button"
      class={classes("button wait", look, slim && "slim")}
      data-action={slim ? undefined : "wait"}
      disabled={budget === 0 && !holding.value}
      onClick={toggleWait}
    >
      <Glyph name={holding.value ? "play-button" : "hand"} />
      <span>
        {holding.value ? "Go on" : "Wait!"}{" "}
        {budget !== null && <small>{budget ? `${seconds} s left` : "Used up"}</small>}
      </span>
    </button>
  );
}

/** A phone keeps them under the thumb, and a Quest table beside the hand. */
export const controlsOnStage = () => !compact.value && !view.value.board;

export function Controls() {
  const clock = sharedClock();
  const ring = clock && <Ring clock={clock} />;
  const main = mainAction()?.name;
  const buttons = actions().map((action) => (
    <Button key={action.name} action={action} main={action.name === main} />
  ));
  const beside = buttons.length ? buttons : <p class="soft">{whyStopped() || waitingOn()}</p>;
  const wait = canWait() && <WaitButton key="wait" />;
  const timed = !!wait || !buttons.length;
  if (compact.value) {
    // Wait! keeps its place under the thumb, whatever comes and goes beside it.
    return (
      <div class={classes("controls", timed && "timed")}>
        {timed
          ? (
            <>
              <div>{beside}</div>
              <div>{ring}</div>
              {wait}
            </>
          )
          : buttons}
      </div>
    );
  }
  return (
    <div class={classes("controls", timed && "timed")}>
      {ring && (
        <div class="clock">
          {ring}
          <p class="soft">{together.value && whyStopped() || `then ${ifNobodyActs()}`}</p>
        </div>
      )}
      <div class="main-buttons">
        {wait}
        {ring && together.value && !buttons.length ? <p class="soft">{waitingOn()}</p> : beside}
      </div>
    </div>
  );
}
