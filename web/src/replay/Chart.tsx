// What the replay's charts share: the game runs from left to right, and a click goes to that moment.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { at, last, seek } from "./playback.ts";

const [LEFT, RIGHT] = [30, 116];
export const [TOP, BOTTOM] = [10, 8];
const LABEL_GAP = 15;
const NAME_ROOM = 9;
const DASHES = ["none", "9 4", "2 4", "12 3 2 3", "5 5", "16 6"];

export interface Plot {
  left: number;
  right: number;
  height: number;
}

export const across = ({ left, right }: Plot, frame: number) =>
  left + frame / Math.max(1, last.value) * (right - left);

export const dashes = (seat: number) => DASHES[seat % DASHES.length];

/** Heights for the labels, each as near its line's end as the others allow. */
export function spaced(wanted: number[], floor: number): number[] {
  const order = wanted.map((_, seat) => seat).toSorted((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  order.forEach((seat, rank) => {
    const below = rank ? heights[order[rank - 1]] + LABEL_GAP : 0;
    heights[seat] = Math.min(Math.max(wanted[seat], below), floor - (order.length - 1 - rank) * LABEL_GAP);
  });
  return heights;
}

export function clipped(name: string): string {
  const letters = [...name];
  return letters.length > NAME_ROOM ? `${letters.slice(0, NAME_ROOM - 1).join("")}…` : name;
}

export function Rule({ plot, y, label }: { plot: Plot; y: number; label: string | number }) {
  return (
    <>
      <path class="rule" d={`M${plot.left} ${y}H${plot.right}`} />
      <text x={plot.left - 4} y={y + 4} text-anchor="end">{label}</text>
    </>
  );
}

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

export function Chart({ label, draw }: { label: string; draw: (plot: Plot) => ComponentChildren }) {
  const { ref, width, height } = useSize();
  const plot = { left: LEFT, right: width - RIGHT, height };
  const span = plot.right - plot.left;
  function jump(event: MouseEvent) {
    const from = event.clientX - ref.current!.getBoundingClientRect().left - LEFT;
    seek(Math.round(from / span * last.value));
  }
  return (
    <div class="levels" ref={ref}>
      {span > 0 && (
        <svg
          role="img"
          aria-label={label}
          onClick={jump}
          onPointerMove={(event) => event.pointerType === "mouse" && event.buttons === 1 && jump(event)}
        >
          <path class="now" d={`M${across(plot, at.value)} 0V${height}`} />
          {draw(plot)}
        </svg>
      )}
    </div>
  );
}
