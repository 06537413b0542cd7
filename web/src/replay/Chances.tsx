// Each seat's chance of winning through the game, and the moments at which it turned.

import { useMemo } from "preact/hooks";
import { Sentence } from "../parts/Sentence.tsx";
import type { EventKind } from "../wire.ts";
import { colour, fullName } from "../words/phrases.ts";
import { story, type Word } from "../words/story.ts";
import { across, BOTTOM, Chart, clipped, dashes, type Plot, Rule, spaced, TOP } from "./Chart.tsx";
import { at, film, seek } from "./playback.ts";
import { assess, type Outlook, outlook, percent, type Turning } from "./prospects.ts";

const MARK = 9;
const MOST_SENTENCES = 2;
/** What a step is remembered for, the weightiest first. */
const WEIGHTY: EventKind[] = [
  "game_over",
  "die",
  "seal_opens",
  "win_fight",
  "lose_fight",
  "correction",
  "play",
  "use",
  "help",
  "kick",
  "trouble",
  "fight",
  "caught",
  "escape",
  "curse",
  "sell",
  "buy",
  "level",
  "prowl",
];

const known = () => typeof outlook.value === "object" ? outlook.value : null;
const heightOf = ({ height }: Plot, chance: number) => height - BOTTOM - chance / 1000 * (height - TOP - BOTTOM);
const told = (chances: number[]) => chances.map((it, seat) => `${fullName(seat)} ${percent(it)}`).join(", ");

/** For a screen reader, as it moves through the game. */
export function chancesNow(): string {
  const found = known();
  return found ? `Chances of winning now: ${told(found.chances[at.value])}.` : "";
}

function Lines({ plot, chances }: { plot: Plot; chances: number[][] }) {
  return useMemo(() => (
    <>
      {[0, 500, 1000].map((chance) => (
        <Rule key={chance} plot={plot} y={heightOf(plot, chance)} label={chance === 1000 ? 100 : percent(chance)} />
      ))}
      {chances[0].map((_, seat) => {
        const points = chances.map((row, frame) => `${across(plot, frame)} ${heightOf(plot, row[seat])}`);
        return (
          <path key={seat} class={`climb ${colour(seat)}`} stroke-dasharray={dashes(seat)} d={`M${points.join("L")}`} />
        );
      })}
    </>
  ), [chances, plot.right, plot.height]);
}

function Drawing({ plot, found: { chances, turnings } }: { plot: Plot; found: Outlook }) {
  const now = chances[at.value];
  const labels = spaced(now.map((chance) => heightOf(plot, chance)), plot.height - BOTTOM);
  const goTo = (frame: number) => (event: Event) => {
    event.stopPropagation();
    seek(frame);
  };
  // Marks that would hide each other are stacked.
  const marks: { x: number; y: number }[] = [];
  for (const { frame, before, after } of turnings) {
    const x = across(plot, frame);
    let y = Math.max(MARK + 1, heightOf(plot, Math.max(before, after)) - 2 * MARK);
    const hides = (other: { x: number; y: number }) => Math.hypot(other.x - x, other.y - y) < 2.4 * MARK;
    if (marks.some(hides)) for (y = MARK + 1; marks.some(hides);) y += MARK;
    marks.push({ x, y });
  }
  return (
    <>
      <Lines plot={plot} chances={chances} />
      {now.map((chance, seat) => (
        <g key={seat} class={colour(seat)}>
          <path class="climb" stroke-dasharray={dashes(seat)} d={`M${plot.right + 8} ${labels[seat]}h15`} />
          <text class="label" x={plot.right + 26} y={labels[seat] + 4}>
            {percent(chance)} {clipped(fullName(seat))}
          </text>
        </g>
      ))}
      {turnings.map(({ frame, seat, after }, index) => (
        <g key={frame} class={`turning-mark ${colour(seat)}`} onClick={goTo(frame)}>
          <path d={`M${marks[index].x} ${marks[index].y}V${heightOf(plot, after)}`} />
          <circle cx={marks[index].x} cy={marks[index].y} r={MARK} />
          <text x={marks[index].x} y={marks[index].y + 4} text-anchor="middle">{index + 1}</text>
        </g>
      ))}
    </>
  );
}

export function Chances() {
  const found = outlook.value;
  if (found === null) return <p class="levels no-chart soft" role="status">Working out the chances…</p>;
  if (typeof found === "string") {
    return (
      <p class="levels no-chart" role="status">
        There is no chart of chances. {found}
        <button type="button" class="button slim quiet" onClick={() => assess(film.value)}>Try again</button>
      </p>
    );
  }
  return (
    <Chart
      label={`Each seat’s chance of winning through the game. ${chancesNow()}`}
      draw={(plot) => <Drawing plot={plot} found={found} />}
    />
  );
}

function whatHappened({ frame }: Turning): Word[] {
  const { events, frames } = film.value;
  const lines = story(events.slice(0, frames[frame].to), frames[frame].from);
  const weight = (kind: EventKind) => (WEIGHTY.indexOf(kind) + 1) || WEIGHTY.length + 1;
  const weightiest = lines.toSorted((a, b) => weight(a.kind) - weight(b.kind))
    .filter((line, rank) => !rank || WEIGHTY.includes(line.kind)).slice(0, MOST_SENTENCES);
  const words = lines.filter((line) => weightiest.includes(line)).flatMap((line) => [...line.words, " "]);
  const { question } = frames[Math.max(0, frame - 1)].table;
  // The step in which a Curse lands tells only of its harm.
  const landed = question?.kind === "curse" && frames[frame].table.question?.id !== question.id &&
    lines.every(({ kind }) => kind !== "play" && kind !== "use");
  if (landed && !words.some((word) => typeof word === "object" && "card" in word && word.card === question.card)) {
    return [{ card: question.card }, " strikes. ", ...words];
  }
  return words.length ? words : ["Everyone lets it stand."];
}

export function TurningPoints({ onJump }: { onJump?: () => void }) {
  const turnings = known()?.turnings;
  const stories = useMemo(() => turnings?.map(whatHappened) ?? [], [turnings]);
  if (!turnings) return null;
  if (!turnings.length) return <p class="turnings soft">No one moment turned this game.</p>;
  function jump(frame: number) {
    seek(frame);
    onJump?.();
  }
  return (
    <ol class="turnings" aria-label="Turning points">
      {turnings.map(({ frame, turn, seat, before, after }, index) => (
        <li key={frame}>
          <button type="button" aria-current={frame === at.value ? "step" : undefined} onClick={() => jump(frame)}>
            <span class={`mark num ${colour(seat)}`} aria-hidden="true">{index + 1}</span>
            <span class="what">
              <span class="soft">Turn {turn}:</span> <Sentence words={stories[index]} plain />
            </span>
            <span class={`swing name ${colour(seat)}`}>
              {clipped(fullName(seat))} {percent(before)} <span aria-hidden="true">→</span>
              <span class="unseen">to</span> {percent(after)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
