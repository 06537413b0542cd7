import { Splash } from "../fx/Splash.tsx";
import { classes } from "../parts/classes.ts";
import { QuestStage } from "../quest/onDemand.ts";
import { Omens } from "../seals/Omens.tsx";
import { SealMoment } from "../seals/SealMoment.tsx";
import { SealTrack } from "../seals/SealTrack.tsx";
import { seated } from "../state/company.ts";
import { view } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import { Dock } from "./Dock.tsx";
import { Extras } from "./Extras.tsx";
import { happening, mood } from "./happening.tsx";
import "./stage.css";
import { LayoutScene, TurnScene } from "./Turn.tsx";

export function Stage() {
  const { seals, board } = view.value;
  if (board) {
    return (
      <QuestStage>
        <Extras />
        <Dock />
        <Splash />
      </QuestStage>
    );
  }
  return (
    <section class={classes("stage", mood())} aria-label="The table" data-anchor="stage" tabIndex={-1}>
      {seals && <Omens seals={seals} />}
      {seals && <SealTrack seals={seals} />}
      {view.value.phase === "layout" && seated.value ? <LayoutScene /> : happening() ?? <TurnScene />}
      {compact.value && <Extras />}
      <Dock />
      <Splash />
      {seals && <SealMoment seals={seals} />}
    </section>
  );
}
