import { events, view } from "../state/game.ts";
import { colour, subject } from "../words/phrases.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 190, 22, 26, 12, 22];
const MARKER = 15;

/** A seat's Level at the start, and at the end of each turn. */
function history(seat: number): number[] {
  const changes = events.value.filter((event) => event.kind === "level" && event.seat === seat);
  const levels = [changes.length ? changes[0].total - changes[0].amount : view.value.seats[seat].level];
  for (const event of events.value) {
    if (event.kind === "turn") levels.push(levels.at(-1)!);
    if (event.kind === "level" && event.seat === seat) levels[levels.length - 1] = event.total;
  }
  return levels.length > 1 ? levels : [...levels, view.value.seats[seat].level];
}

/** How many Seals were open at the start, and at the end of each turn. */
function sealHistory(): number[] {
  const first = events.value.find((event) => event.kind === "seal_opens" || event.kind === "seal_closes");
  const counts = [
    first ? first.total + (first.kind === "seal_opens" ? -1 : 1) : view.value.seals!.open.length,
  ];
  for (const event of events.value) {
    if (event.kind === "turn") counts.push(counts.at(-1)!);
    if (event.kind === "seal_opens" || event.kind === "seal_closes") counts[counts.length - 1] = event.total;
  }
  return counts;
}

function SealTide({ last }: { last: number }) {
  const counts = sealHistory();
  const steps = counts.map((open, turn) =>
    `V${HEIGHT - BOTTOM - open / last * (HEIGHT - TOP - BOTTOM)}` +
    `H${LEFT + (turn + 1) / counts.length * (WIDTH - LEFT - RIGHT)}`
  );
  return (
    <>
      <path class="seal-tide" d={`M${LEFT} ${HEIGHT - BOTTOM}${steps.join("")}V${HEIGHT - BOTTOM}z`} />
      <text x={WIDTH / 2} y={HEIGHT - 3} text-anchor="middle">Shaded: open Seals</text>
    </>
  );
}

/** For each height, the first column in which its marker covers no earlier one. */
function columns(heights: number[]): number[] {
  const taken: number[] = [];
  for (const height of heights) {
    let column = 0;
    while (taken.some((other, at) => other === column && Math.abs(heights[at] - height) < MARKER)) column++;
    taken.push(column);
  }
  return taken;
}

export function LevelChart() {
  const { seats, seals, winning_level, turn_number } = view.value;
  const histories = seats.map((_, seat) => history(seat));
  const floor = Math.min(1, ...histories.flat());
  const top = Math.max(winning_level, ...seats.map((seat) => seat.level));
  const y = (level: number) => HEIGHT - BOTTOM - (level - floor) / (top - floor) * (HEIGHT - TOP - BOTTOM);
  const placed = columns(seats.map(({ level }) => y(level)));
  return (
    <svg
      class="level-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Each player’s Level, turn by turn"
    >
      {seals && <SealTide last={seals.last} />}
      {[floor, Math.round(top / 2), top].map((level) => (
        <g key={level}>
          <path class="rule" d={`M${LEFT} ${y(level)}H${WIDTH - RIGHT}`} />
          <text x={LEFT - 5} y={y(level) + 4} text-anchor="end">{level}</text>
        </g>
      ))}
      <text x={LEFT} y={HEIGHT - 3}>The deal</text>
      <text x={WIDTH - RIGHT} y={HEIGHT - 3} text-anchor="end">Turn {turn_number}</text>
      {seats.map(({ level }, seat) => {
        const levels = histories[seat];
        // Nudged apart, so that equal Levels hide neither a line nor its initial.
        const nudge = (seat - (seats.length - 1) / 2) * 1.6;
        const end = WIDTH - RIGHT + 14 - MARKER * placed[seat];
        const x = (turn: number) => LEFT + turn / (levels.length - 1) * (WIDTH - LEFT - RIGHT);
        return (
          <g key={seat} class={colour(seat)}>
            <polyline
              pathLength={1}
              points={levels.map((level, turn) => `${x(turn)},${y(level) + nudge}`).join(" ")}
            />
            <circle cx={end} cy={y(level)} r="9" />
            <text class="initial" x={end} y={y(level) + 4} text-anchor="middle">{[...subject(seat)][0]}</text>
          </g>
        );
      })}
    </svg>
  );
}
