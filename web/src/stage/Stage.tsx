import { Splash } from "../fx/Splash.tsx";
import { classes } from "../parts/classes.ts";
import { seated } from "../state/company.ts";
import { view } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import { Dock } from "./Dock.tsx";
import { Extras } from "./Extras.tsx";
import { happening, mood } from "./happening.tsx";
import "./stage.css";
import { LayoutScene, TurnScene } from "./Turn.tsx";

export function Stage() {
  return (
    <section class={classes("stage", mood())} aria-label="The table" data-anchor="stage" tabIndex={-1}>
      {view.value.phase === "layout" && seated.value ? <LayoutScene /> : happening() ?? <TurnScene />}
      {compact.value && <Extras />}
      <Dock />
      <Splash />
    </section>
  );
}
