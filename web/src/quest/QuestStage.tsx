// The stage at a Quest table: the board, with whatever is happening laid along its top.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { CardChip } from "../parts/Token.tsx";
import { Fight } from "../stage/Fight.tsx";
import { happening, mood } from "../stage/happening.tsx";
import { LayoutScene, TurnScene } from "../stage/Turn.tsx";
import { seated } from "../state/company.ts";
import { events, latest, me, view } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { type Guidance, guidance, inFight } from "../words/guidance.ts";
import { Dungeon } from "./Dungeon.tsx";
import { FightStrip } from "./FightStrip.tsx";
import { MonsterDie } from "./MonsterDie.tsx";
import "./questStage.css";

function Prompt() {
  const { question } = view.value;
  const { hint } = guidance();
  return (
    <div class="where-to">
      <h2 class="headline">Pick one that is lit</h2>
      {question!.card !== NONE && <CardChip card={question!.card} changed={false} />}
      <p>{hint}</p>
    </div>
  );
}

/** What is laid over the board, and how much of it that takes. */
function useBand(): { size: "strip" | "scene" | "full"; shown: ComponentChildren; toggle?: () => void } | null {
  const { phase, question, fight } = view.value;
  const thisFight = events.value.findLastIndex((event) => event.kind === "fight");
  const [chosen, choose] = useState({ fight: NONE - 1, full: false });
  if (phase === "layout" && seated.value) return { size: "full", shown: <LayoutScene /> };
  if (question?.kind === "place") return question.seat === me.value ? { size: "strip", shown: <Prompt /> } : null;
  const scene = happening();
  if (fight && !fight.fleeing && (question?.kind === "fight" || question?.kind === "dice")) {
    const full = chosen.fight === thisFight ? chosen.full : inFight(fight) || fight.would_win.length > 0;
    const toggle = () => choose({ fight: thisFight, full: !full });
    return full
      ? { size: "full", shown: <Fight fight={fight} />, toggle }
      : { size: "strip", shown: <FightStrip fight={fight} />, toggle };
  }
  if (question?.purpose === "share") return { size: "scene", shown: <TurnScene /> };
  return scene && { size: "scene", shown: scene };
}

/** The `children` go at its foot. The `caption` shows while nothing is laid over the board. */
export function QuestStage({ caption, children }: { caption?: Guidance; children?: ComponentChildren }) {
  const band = useBand();
  const full = band?.size === "full";
  const fresh = latest.value.events.some((event) => event.kind === "fight");
  const { title, hint } = caption ?? guidance();
  return (
    <section class={classes("stage quest-stage", mood())} aria-label="The table" data-anchor="stage" tabIndex={-1}>
      {band && (
        <div class={classes(`band band-${band.size}`, fresh && "fresh")} key={band.size}>
          {band.shown}
          {band.toggle && (
            <button type="button" class="button slim quiet fold" onClick={band.toggle}>
              <Glyph name={full ? "treasure-map" : "crossed-swords"} />
              {full ? "See the board" : "See the fight"}
            </button>
          )}
        </div>
      )}
      {!band && (
        <div class="board-caption">
          <p>
            <b class="num">{title}</b> {hint}
          </p>
          <MonsterDie marked />
        </div>
      )}
      <Dungeon covered={full && compact.value} />
      {children}
    </section>
  );
}
