import { players, view } from "../state/game.ts";
import { colour } from "../words/phrases.ts";
import { classes } from "./classes.ts";
import "./face.css";
import { Glyph } from "./Glyph.tsx";

export function Face({ seat, level, running }: { seat: number; level?: boolean; running?: boolean }) {
  const state = view.value.seats[seat];
  return (
    <span class={classes("face", colour(seat), running && "running")}>
      <Glyph name={state.dead ? "tombstone" : players.value[seat].avatar} inked />
      {level && <span class="level" key={state.level}>Lv {state.level}</span>}
    </span>
  );
}
