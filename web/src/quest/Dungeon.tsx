// The board, behind a window that pans and zooms.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { seated } from "../state/company.ts";
import { me } from "../state/game.ts";
import { compact } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { colour } from "../words/phrases.ts";
import { camera, showAll, taken, zoomBy } from "./camera.ts";
import "./dungeon.css";
import { follow, useFollowing } from "./following.ts";
import { useGestures } from "./gestures.ts";
import { board, pointed, spots, ways } from "./layout.ts";
import { Link } from "./Link.tsx";
import { OutOfSight } from "./OutOfSight.tsx";
import { Pieces } from "./Pieces.tsx";
import { Tip, Trail } from "./Pointing.tsx";
import { Spot } from "./Spot.tsx";
import { onBoardKey, ZOOM_STEP } from "./touching.ts";

/** Smaller than this, names and arrows could not be read, and are left out. */
const DISTANT = .4;

/** Only this is drawn again as the camera moves. */
function World({ children }: { children: ComponentChildren }) {
  const { x, y, zoom, glides } = camera.value;
  return (
    <div
      class={classes("world", glides && "glides", zoom < DISTANT && "distant")}
      // In steps, so that a pinch does not lay out every label at every frame.
      style={{ transform: `translate(${x}px, ${y}px) scale(${zoom})`, "--zoom": Math.floor(zoom * 20) / 20 }}
    >
      {children}
    </div>
  );
}

function Lenses() {
  const lens = (label: string, face: ComponentChildren, onClick: () => void) => (
    <button type="button" class="button quiet square" aria-label={label} title={label} onClick={onClick}>
      {face}
    </button>
  );
  const { pan, zoom } = taken.value;
  return (
    <div class="lenses">
      {(pan || zoom) && lens("Follow the action", <Glyph name="crosshair" />, follow)}
      {!compact.value && lens("Zoom in", "+", () => zoomBy(ZOOM_STEP))}
      {!compact.value && lens("Zoom out", "−", () => zoomBy(1 / ZOOM_STEP))}
      {lens("Show the whole dungeon", <Glyph name="expand" />, showAll)}
    </div>
  );
}

/** The board fills the stage, and keeps the action in the part that nothing else covers. */
export function Dungeon({ covered }: { covered: boolean }) {
  const [pane, clearing] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useFollowing(pane, clearing);
  return (
    <>
      <div
        class={classes("dungeon", seated.value && colour(me.value), ways.value.size > 0 && "asking-where")}
        role="group"
        aria-label="The dungeon"
        aria-describedby="dungeon-keys"
        inert={covered}
        ref={pane}
        onKeyDown={onBoardKey}
        onClick={(event) => event.target === event.currentTarget && (pointed.value = NONE)}
        {...useGestures()}
      >
        <World>
          {spots.value.map((place) => <Spot key={place} place={place} />)}
          {board.value.links.map((link) => <Link key={link.place} link={link} />)}
          <Trail />
          <Pieces />
        </World>
        <p class="unseen" id="dungeon-keys">
          Arrow keys go from room to room, Enter walks there, and I reads the room. Shift and an arrow pans.
          Plus and minus zoom, 0 shows it all, and F follows the action.
        </p>
      </div>
      <div class="clearing" ref={clearing} inert={covered}>
        <OutOfSight />
        <Lenses />
        <Tip />
      </div>
    </>
  );
}
