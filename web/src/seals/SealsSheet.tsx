import { Field } from "../parts/Choices.tsx";
import { classes } from "../parts/classes.ts";
import { Sheet } from "../parts/Dialog.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { view } from "../state/game.ts";
import { closeSheet } from "../state/ui.ts";
import type { SealsView } from "../wire.ts";
import { signed } from "../words/phrases.ts";
import { endedBySeals, lastingRule, stillShut, warning } from "../words/seals.ts";
import { Contenders } from "./Contenders.tsx";
import "./sheet.css";
import { WaxRow } from "./Wax.tsx";

function Open({ open }: { open: number[] }) {
  const [top, ...covered] = open.toReversed();
  return (
    <Field legend="Open Seals" note="Only the top one’s rule holds">
      <p class="top-seal">
        <TokenButton card={top} />
        <Sentence words={[{ card: top }, `, on top: ${lastingRule(top)}`]} plain />
      </p>
      {covered.length > 0 && (
        <ul class="covered-seals">
          {covered.map((card) => (
            <li key={card} class="soft">
              <Sentence words={[{ card }, `, covered: ${lastingRule(card)}`]} />
            </li>
          ))}
        </ul>
      )}
    </Field>
  );
}

export function SealsSheet({ seals }: { seals: SealsView }) {
  const { open, last } = seals;
  const alarm = warning(stillShut(seals));
  const ended = endedBySeals();
  const restless = view.value.rules.includes("restless-seals");
  return (
    <Sheet title={`Seals: ${open.length} of ${last} open`} glyph="wax-seal" onClose={closeSheet}>
      <div class="seal-summary">
        <WaxRow seals={seals} />
        <p class={classes("prompt", alarm && "bad")}>
          {!ended && `Every monster gets ${open.length ? signed(open.length) : "+1 for each open Seal"}.`}
          {!ended && alarm && <br />}
          {alarm}
        </p>
      </div>
      <Field
        legend={view.value.phase === "over" ? "Bonuses" : "If the seventh opened now"}
        note="Levels do not count"
      >
        <Contenders seals={seals} />
      </Field>
      {open.length > 0 && !ended && <Open open={open} />}
      <Field legend="How they work">
        <ul class="seal-lore">
          <li>
            <b>One opens</b> when a card says so{restless && ", when a turn’s first die shows 1,"}{" "}
            or when someone dies. It strikes once, and its rule binds everyone until another covers it.
          </li>
          <li>
            <b>The top one closes</b> when a card says so, or when a player gains three Levels in one turn.
          </li>
          <li>
            <b>The seventh ends the game.</b>{" "}
            The living player with the best bonus from cards in play wins. One-shots do not count, and a tie
            is shared.
          </li>
        </ul>
      </Field>
    </Sheet>
  );
}
