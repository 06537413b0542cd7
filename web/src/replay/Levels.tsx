// Each seat's Level through the whole game. A click goes to that moment.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { colour, fullName } from "../words/phrases.ts";
import type { Frame } from "./film.ts";
import { at, film, last, seek } from "./playback.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [22, 108, 10, 8];
const LABEL_GAP = 15;
const NAME_ROOM = 9;
const DASHES = ["none", "9 4", "2 4", "12 3 2 3", "5 5", "16 6"];

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect: { width, height } }]) => setSize({ width, height }));
    watcher.observe(ref.current!);
    return () => watcher.disconnect();
  }, []);
  return { ref, ...size };
}

/** Heights for the labels, each as near its line's end as the others allow. */
function spaced(wanted: number[], floor: number): number[] {
  const order = wanted.map((_, seat) => seat).toSorted((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  order.forEach((seat, rank) => {
    const below = rank ? heights[order[rank - 1]] + LABEL_GAP : 0;
    heights[seat] = Math.min(Math.max(wanted[seat], below), floor - (order.length - 1 - rank) * LABEL_GAP);
  });
  return heights;
}

function clipped(name: string): string {
  const letters = [...name];
  return letters.length > NAME_ROOM ? `${letters.slice(0, NAME_ROOM - 1).join("")}…` : name;
}

function Lines({ frames, width, height }: { frames: Frame[]; width: number; height: number }) {
  const top = frames.reduce((most, { table }) => Math.max(most, ...table.seats.map((it) => it.level)), 2);
  const floor = frames.reduce((least, { table }) => Math.min(least, ...table.seats.map((it) => it.level)), 1);
  const end = width - RIGHT;
  const x = (index: number) => LEFT + index / Math.max(1, frames.length - 1) * (end - LEFT);
  const y = (level: number) => height - BOTTOM - (level - floor) / (top - floor) * (height - TOP - BOTTOM);
  const finals = frames.at(-1)!.table.seats.map((seat) => seat.level);
  const labels = spaced(finals.map(y), height - BOTTOM);
  const tide = frames.map(({ table: { seals } }, index) =>
    seals ? `H${x(index)}V${y(floor + seals.open?.length / seals.last * (top - floor))}` : ""
  ).join("");
  return (
    <>
      {tide && (
        <>
          <path class="seal-tide" d={`M${LEFT} ${y(floor)}${tide}H${end}V${y(floor)}z`} />
          <text x={LEFT + 4} y={TOP + 14}>Shaded: open Seals</text>
        </>
      )}
      {[...new Set([floor, Math.round(top / 2), top])].map((level) => (
        <g key={level}>
          <path class="rule" d={`M${LEFT} ${y(level)}H${end}`} />
          <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{level}</text>
        </g>
      ))}
      {finals.map((final, seat) => {
        // Nudged apart, so that equal Levels hide no line.
        const nudge = (seat - (finals.length - 1) / 2) * 1.8;
        const levels = frames.map(({ table }) => table.seats[seat].level);
        const climbs = levels.map((level, index) =>
          index && level !== levels[index - 1] ? `H${x(index)}V${y(level) + nudge}` : ""
        );
        return (
          <g key={seat} class={colour(seat)}>
            <path
              class="climb"
              stroke-dasharray={DASHES[seat % DASHES.length]}
              d={`M${LEFT} ${y(levels[0]) + nudge}${climbs.join("")}H${end}L${end + 14} ${labels[seat]}h8`}
            />
            <text class="label" x={end + 25} y={labels[seat] + 4}>{final} {clipped(fullName(seat))}</text>
          </g>
        );
      })}
    </>
  );
}

export function Levels() {
  const { ref, width, height } = useSize();
  const { frames } = film.value;
  const lines = useMemo(() => <Lines frames={frames} width={width} height={height} />, [
    frames,
    width,
    height,
  ]);
  const span = width - LEFT - RIGHT;
  const finals = frames.at(-1)!.table.seats.map((it, seat) => `${fullName(seat)} ${it.level}`);
  function jump(event: MouseEvent) {
    const across = event.clientX - ref.current!.getBoundingClientRect().left - LEFT;
    seek(Math.round(across / span * last.value));
  }
  return (
    <div class="levels" ref={ref}>
      {span > 0 && (
        <svg
          role="img"
          aria-label={`Levels through the game. At the end: ${finals.join(", ")}.`}
          onClick={jump}
          onPointerMove={(event) => event.pointerType === "mouse" && event.buttons === 1 && jump(event)}
        >
          {lines}
          <path class="now" d={`M${LEFT + at.value / Math.max(1, last.value) * span} 0V${height}`} />
        </svg>
      )}
    </div>
  );
}
