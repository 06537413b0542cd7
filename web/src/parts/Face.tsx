import { players, view } from "../state/game.ts";
import { colour } from "../words/phrases.ts";
import { classes } from "./classes.ts";
import "./face.css";
import { Glyph } from "./Glyph.tsx";

export function Level({ seat }: { seat: number }) {
  const { level, epic } = view.value.seats[seat];
  return (
    <span class={classes("level", epic && "epic")} key={level}>
      {epic && <span class="unseen">Epic,</span>}Lv {level}
    </span>
  );
}

export function Face({ seat, level, running }: { seat: number; level?: boolean; running?: boolean }) {
  const state = view.value.seats[seat];
  return (
    <span class={classes("face", colour(seat), running && "running")}>
      <Glyph name={state.dead ? "tombstone" : players.value[seat].avatar} inked />
      {level && <Level seat={seat} />}
    </span>
  );
}
