import { Splash } from "../fx/Splash.tsx";
import { classes } from "../parts/classes.ts";
import { seated } from "../state/company.ts";
import { view } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import { Dock } from "./Dock.tsx";
import { Extras } from "./Extras.tsx";
import { Fight } from "./Fight.tsx";
import { CurseScene, DieScene, RunScene } from "./Perils.tsx";
import "./stage.css";
import { LayoutScene, TurnScene } from "./Turn.tsx";

function scene() {
  const { question, fight, phase } = view.value;
  if (phase === "layout" && seated.value) return <LayoutScene />;
  switch (question?.kind) {
    case "fight":
      return <Fight fight={fight!} />;
    case "curse":
      return <CurseScene question={question} />;
    case "before_run":
    case "got_away":
      return <RunScene question={question} />;
    case "roll":
      return question.needs ? <RunScene question={question} /> : <DieScene question={question} />;
    default:
      return <TurnScene />;
  }
}

export function Stage() {
  const { question, fight } = view.value;
  const mood = question?.kind === "curse" ? "cursed" : fight && (fight.fleeing ? "fleeing" : "fighting");
  return (
    <section class={classes("stage", mood)} aria-label="The table" data-anchor="stage" tabIndex={-1}>
      {scene()}
      {compact.value && <Extras />}
      <Dock />
      <Splash />
    </section>
  );
}
