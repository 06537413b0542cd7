// The munchkins and monsters, which walk to wherever the view says that they are.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import type { FullEvent } from "../state/defaults.ts";
import { cardInfo, events, players, view } from "../state/game.ts";
import { stillness } from "../state/ui.ts";
import { NONE, type Standee } from "../wire.ts";
import { tint } from "../words/cardFace.ts";
import { initial } from "../words/dungeon.ts";
import { colour } from "../words/phrases.ts";
import { type Point, pointOf } from "./grid.ts";
import { board, seatsAt, standeesAt } from "./layout.ts";
import "./pieces.css";

const STEP_MS = 190;
const LONGEST_MS = 1400;
/** The monsters wait for the arrows to flash. */
const PROWL_DELAY_MS = 450;

type Stance = Point & { size: number };

/** Up to three stand abreast, and more make rows. */
function stance(place: number, nth: number): Stance {
  const all = seatsAt(place).length + standeesAt(place).length;
  const abreast = all <= 3 ? all : Math.ceil(Math.sqrt(all));
  const rows = Math.ceil(all / abreast);
  const row = Math.floor(nth / abreast);
  const inRow = Math.min(abreast, all - row * abreast);
  const size = all === 1 ? 1 : all === 2 ? .86 : Math.min(.68, 2 / abreast);
  const { x, y } = pointOf(place);
  return {
    x: x + (nth % abreast - (inRow - 1) / 2) * 66 * size,
    y: y - 17 + (row - (rows - 1) / 2) * 56 * size,
    size,
  };
}

const keyframe = ({ x, y, size }: Stance) => ({ translate: `${x}px ${y}px`, scale: String(size) });

/** The links and rooms on the way. A piece shrinks into a Portal, and grows out of its match. */
function trail(steps: FullEvent[]): Stance[] {
  return steps.flatMap(({ path, place, kind }) => {
    const size = kind === "walk" && path.length > 2 ? 0 : 1;
    return [...path.slice(1).map((on) => ({ ...pointOf(on), size })), { ...pointOf(place), size: 1 }];
  }).slice(0, -1);
}

interface Props {
  at: Stance;
  look: string;
  /** Whether the event is a step of this piece's. */
  moved: (event: FullEvent) => boolean;
  children: ComponentChildren;
}

function Piece({ at, look, moved, children }: Props) {
  const ref = useRef<HTMLSpanElement>(null);
  const last = useRef({ at, told: events.value.length });
  useLayoutEffect(() => {
    const { at: from, told } = last.current;
    last.current = { at, told: events.value.length };
    const steps = events.value.slice(told).filter(moved);
    if (stillness.peek() || (from.x === at.x && from.y === at.y)) return;
    const frames = [from, ...trail(steps), at].map(keyframe);
    const prowls = steps[0]?.kind === "prowl";
    ref.current!.animate(frames, {
      duration: Math.min(LONGEST_MS, STEP_MS * (frames.length + Number(prowls))),
      delay: prowls ? PROWL_DELAY_MS : 0,
      fill: "backwards",
      easing: "ease-in-out",
    });
  });
  return <span class={classes("piece", look)} style={keyframe(at)} ref={ref}>{children}</span>;
}

function Pawn({ seat }: { seat: number }) {
  const { place } = board.value.pawns[seat];
  const { turn, seats } = view.value;
  return (
    <Piece
      at={stance(place, standeesAt(place).length + seatsAt(place).indexOf(seat))}
      look={classes("pawn", colour(seat), seat === turn && "active", seats[seat].dead && "fallen")}
      moved={(event) => event.kind === "walk" && event.seat === seat}
    >
      <span class="figurine">
        <Glyph name={seats[seat].dead ? "tombstone" : players.value[seat].avatar} inked />
      </span>
      <span class="base">{initial(colour(seat))}</span>
    </Piece>
  );
}

function Monster({ standee }: { standee: Standee }) {
  const { card, place, owner, strength, boss } = standee;
  const info = cardInfo(card);
  return (
    <Piece
      at={stance(place, standeesAt(place).indexOf(standee))}
      look={classes("standee", owner !== NONE && colour(owner), boss && "boss")}
      moved={(event) => event.kind === "prowl" && event.card === card}
    >
      <span class="figurine" style={{ color: tint(info) }}>
        <Glyph name={info.icon || "monster-grasp"} inked />
        {boss && <Glyph name="crown" inked />}
      </span>
      <span class="badge">{strength}</span>
      <span class="base">{owner !== NONE && initial(colour(owner))}</span>
    </Piece>
  );
}

/** Each room's button tells a screen reader who is in it. */
export function Pieces() {
  return (
    <div aria-hidden="true">
      {board.value.standees.map((standee) => <Monster key={standee.card} standee={standee} />)}
      {board.value.pawns.map((_, seat) => <Pawn key={`seat ${seat}`} seat={seat} />)}
    </div>
  );
}
