// Each seat's Level through the whole game.

import { useMemo } from "preact/hooks";
import { colour, fullName } from "../words/phrases.ts";
import { across, BOTTOM, Chart, clipped, dashes, type Plot, Rule, spaced, TOP } from "./Chart.tsx";
import type { Frame } from "./film.ts";
import { film } from "./playback.ts";

function Lines({ frames, plot }: { frames: Frame[]; plot: Plot }) {
  const { left, right: end, height } = plot;
  const top = frames.reduce((most, { table }) => Math.max(most, ...table.seats.map((it) => it.level)), 2);
  const floor = frames.reduce((least, { table }) => Math.min(least, ...table.seats.map((it) => it.level)), 1);
  const x = (index: number) => across(plot, index);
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
          <path class="seal-tide" d={`M${left} ${y(floor)}${tide}H${end}V${y(floor)}z`} />
          <text x={left + 4} y={TOP + 14}>Shaded: open Seals</text>
        </>
      )}
      {[...new Set([floor, Math.round(top / 2), top])].map((level) => (
        <Rule key={level} plot={plot} y={y(level)} label={level} />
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
              stroke-dasharray={dashes(seat)}
              d={`M${left} ${y(levels[0]) + nudge}${climbs.join("")}H${end}L${end + 14} ${labels[seat]}h8`}
            />
            <text class="label" x={end + 25} y={labels[seat] + 4}>{final} {clipped(fullName(seat))}</text>
          </g>
        );
      })}
    </>
  );
}

function Drawing({ frames, plot }: { frames: Frame[]; plot: Plot }) {
  return useMemo(() => <Lines frames={frames} plot={plot} />, [frames, plot.right, plot.height]);
}

export function Levels() {
  const { frames } = film.value;
  const finals = frames.at(-1)!.table.seats.map((it, seat) => `${fullName(seat)} ${it.level}`);
  return (
    <Chart
      label={`Levels through the game. At the end: ${finals.join(", ")}.`}
      draw={(plot) => <Drawing frames={frames} plot={plot} />}
    />
  );
}
