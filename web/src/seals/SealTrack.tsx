// The count of Seals, the rule in force, and who would win if the last one opened now.

import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { cardInfo, me, view } from "../state/game.ts";
import { compact, openSheet } from "../state/ui.ts";
import type { SealsView } from "../wire.ts";
import { colour, signed, subject } from "../words/phrases.ts";
import { lastingRule, sealsAloud, stillShut, warning } from "../words/seals.ts";
import "./track.css";
import { WaxRow } from "./Wax.tsx";

type Props = { seals: SealsView };

function Rule({ seals }: Props) {
  const top = seals.open.at(-1);
  if (!stillShut(seals)) return <span class="seal-rule" />;
  if (top === undefined) {
    return <span class="seal-rule soft">No Seal is open. The seventh ends the game.</span>;
  }
  return (
    <span class="seal-rule" key={top}>
      {!compact.value && <b>{`${cardInfo(top).name}: `}</b>}
      {lastingRule(top)}
    </span>
  );
}

function Leader({ seals }: Props) {
  const { leaders, bonuses } = seals;
  const tie = leaders.length === bonuses.length
    ? "All tie"
    : leaders.includes(me.value)
    ? "You tie"
    : `${leaders.length} tie`;
  return (
    <span class="seal-leader">
      <span class="soft">{view.value.phase === "over" ? "Best bonus" : "If it ends now"}</span>
      <span class="num">
        <Glyph name="crown" />
        <span class={leaders.length === 1 ? `name ${colour(leaders[0])}` : undefined}>
          {leaders.length === 1 ? subject(leaders[0]) : tie}
        </span>
        {signed(bonuses[leaders[0]])}
      </span>
    </span>
  );
}

function Bonuses({ seals }: Props) {
  return (
    <span class="seal-bonuses">
      {seals.bonuses.map((bonus, seat) => (
        <span
          key={seat}
          class={classes("num", seals.leaders.includes(seat) && "leads")}
          title={subject(seat)}
        >
          <Face seat={seat} />
          {signed(bonus)}
        </span>
      ))}
    </span>
  );
}

export function SealTrack({ seals }: Props) {
  const open = seals.open.length;
  const alarm = warning(stillShut(seals));
  return (
    <button type="button" class="seal-track" onClick={() => openSheet({ kind: "seals" })}>
      <span class="unseen">{sealsAloud(seals)}</span>
      <span class="seal-strip" aria-hidden="true">
        <span class="seal-count">
          <WaxRow seals={seals} />
          <span class={classes("seal-tally", alarm && "alarm")} key={open}>
            {alarm || `${open} of ${seals.last} Seals open`}
          </span>
        </span>
        {open > 0 && open < seals.last && (
          <span class="seal-foes">
            <Glyph name="monster-grasp" />
            <span class="num">{signed(open)}</span>
          </span>
        )}
        <Rule seals={seals} />
        <Leader seals={seals} />
        {!compact.value && <Bonuses seals={seals} />}
      </span>
    </button>
  );
}
