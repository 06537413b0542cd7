// Download, Print and Balance.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import type { Export, JobState, Print } from "../wire.ts";
import { count, figure } from "../words/phrases.ts";
import { useBench } from "./bench.ts";
import { fileOf, type Job } from "./jobs.ts";

export interface JobSheetProps {
  job: Job;
  onClose: () => void;
}

/** Starts the job, and saves its file as soon as there is one. */
async function fetchFile(job: Job, order: Export | Print): Promise<void> {
  await job.start(order);
  const state = job.state.peek();
  if (state?.stage !== "done") return;
  Object.assign(document.createElement("a"), { href: fileOf(state), download: state.file }).click();
}

function Progress({ job, unit }: { job: Job; unit: string }) {
  const { done, total, queued } = job.state.value!;
  const before = queued ? "Waiting behind other people's jobs…" : "Getting ready…";
  const left = job.secondsLeft();
  const time = left === null ? "" : left < 60 ? "Under a minute" : `About ${count(Math.round(left / 60), "minute")}`;
  return (
    <>
      {total ? <progress key="known" aria-label="Progress" value={done} max={total} /> : <progress aria-label="Progress" />}
      <p class="prompt">
        {total ? `${figure(done)} of ${figure(total)} ${unit}.` : before} {time && `${time} to go.`}
      </p>
    </>
  );
}

interface Props extends JobSheetProps {
  title: string;
  glyph: string;
  unit: string;
  go: string;
  start: () => void;
  /** The buttons for what it has made. */
  result?: (state: JobState) => ComponentChildren;
  children: ComponentChildren;
}

function JobSheet({ job, onClose, title, glyph, unit, go, start, result, children }: Props) {
  const state = job.state.value;
  const working = state?.stage === "working";
  const below = working
    ? (
      <div class="buttons">
        <button type="button" class="button risky" onClick={() => job.cancel()}>Cancel</button>
        <button type="button" class="button" onClick={onClose}>Edit meanwhile</button>
      </div>
    )
    : <button type="button" class={state?.stage === "done" ? "button" : "button hot"} onClick={start}>{go}</button>;
  return (
    <Sheet title={title} glyph={glyph} onClose={onClose} below={below}>
      {working ? <Progress job={job} unit={unit} /> : children}
      <div class="outcome" role="status">
        {state?.notes.map((note) => <p key={note} class={state.stage === "failed" ? "flaw" : ""}>{note}</p>)}
        {state?.stage === "done" && (
          <div class="buttons wrapping">
            {result?.(state)}
            <a class={result ? "button slim" : "button slim yes"} href={fileOf(state)} download>
              <Glyph name="save-arrow" />
              {result ? "Save it" : state.file}
            </a>
          </div>
        )}
      </div>
    </Sheet>
  );
}

const FORMATS: Record<Export["format"], [string, string]> = {
  xlsx: ["Excel", "A sheet to edit and bring back"],
  ods: ["ODS", "A sheet for LibreOffice"],
  csv: ["CSV", "Plain text, with commas"],
  tsv: ["TSV", "Plain text, with tabs"],
  toml: ["TOML", "The file that Doorkick’s commands take"],
};

export function DownloadSheet(props: JobSheetProps) {
  const [format, setFormat] = useState<Export["format"]>("xlsx");
  const start = () => fetchFile(props.job, { kind: "export", format });
  return (
    <JobSheet {...props} title="Download the pack" glyph="save-arrow" unit="cards" go="Download" start={start}>
      <Choices
        legend="As"
        note={FORMATS[format][1]}
        value={format}
        onChange={setFormat}
        choices={Object.entries(FORMATS).map(([value, [label]]) => ({ value: value as typeof format, label }))}
      />
      <p class="soft">Any of them holds every card, finished or not, and can be brought back in.</p>
    </JobSheet>
  );
}

export function PrintSheet(props: JobSheetProps) {
  const [format, setFormat] = useState<Print["format"]>(/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const [backs, setBacks] = useState(true);
  const start = () => fetchFile(props.job, { kind: "print", format, backs });
  const go = format === "tts" ? "Make the sheets" : "Make the PDF";
  return (
    <JobSheet {...props} title="Print the cards" glyph="papers" unit="done" go={go} start={start}>
      <Choices<typeof format>
        legend="For"
        value={format}
        onChange={setFormat}
        choices={[
          { value: "a4", label: "A4" },
          { value: "letter", label: "Letter" },
          { value: "tts", label: "Tabletop Simulator" },
        ]}
      />
      {format !== "tts" && (
        <Choices
          legend="Backs"
          note={backs && "Print on both sides"}
          value={backs}
          onChange={setBacks}
          choices={[{ value: true, label: "With backs" }, { value: false, label: "Fronts only" }]}
        />
      )}
      <p class="soft">
        {format === "tts"
          ? "A zip of card sheets, with instructions for importing them."
          : "Poker-size cards, with cut marks. Print at 100%, and not “fit to page”."}
      </p>
    </JobSheet>
  );
}

const EFFORTS = new Map([[500, "A first look"], [2000, "A longer look"], [10_000, "Slow, and the surest"]]);

export function BalanceSheet(props: JobSheetProps) {
  const { draft, verdicts } = useBench();
  const [games, setGames] = useState(2000);
  const [alone, setAlone] = useState(true);
  const large = !!verdicts.report.value?.plays_alone;
  const base = draft.game === "quest" ? "Quest" : "Classic";
  return (
    <JobSheet
      {...props}
      title="Balance the pack"
      glyph="scales"
      unit="games"
      go={props.job.state.value?.stage === "done" ? "Run it again" : "Let the bots play"}
      start={() => props.job.start({ kind: "balance", games, mixed: !large || !alone })}
      result={(state) => (
        <a class="button slim yes" href={`${fileOf(state)}?view`} target="_blank">
          <Glyph name="scales" />Read the report
        </a>
      )}
    >
      <p>
        Bots play with your cards, and a report names those that are too strong, useless or never played. You
        can go on editing meanwhile.
      </p>
      <Choices
        legend="Games"
        note={EFFORTS.get(games)}
        value={games}
        onChange={setGames}
        choices={[...EFFORTS.keys()].map((value) => ({ value, label: figure(value) }))}
      />
      {large
        ? (
          <Choices
            legend="Deck"
            value={alone}
            onChange={setAlone}
            choices={[{ value: true, label: "This pack alone" }, { value: false, label: `Mixed with ${base}` }]}
          />
        )
        : <p class="soft">The pack is too small to play alone, so it is shuffled in with {base}.</p>}
    </JobSheet>
  );
}
