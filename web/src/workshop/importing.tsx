// From files that are dropped or picked to cards, by way of any questions that they raise.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { stored } from "../state/stored.ts";
import type { GameName, ImportNote, ImportRequest, ImportResult, Upload } from "../wire.ts";
import { count } from "../words/phrases.ts";
import { call, reasonOf, Refusal } from "./api.ts";
import { fieldOf, FIELDS } from "./fields.tsx";
import { toolkit, wordingOf } from "./forms.ts";
import "./importing.css";

const ACCEPTED = ".csv,.tsv,.txt,.xlsx,.ods,.toml";
const NOTES_AT_ONCE = 8;
const NO_IMPORT = { pack: "", outcome: "", faults: [] as ImportNote[], notes: [] as ImportNote[] };

const arrived = signal<File[] | null>(null);

/** What the latest import had to say, until it is put away. It outlasts a trip to a table. */
export const lastImport = stored("import", NO_IMPORT);
export const forgetImport = () => lastImport.value = NO_IMPORT;

function upload(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be opened. Is it a folder?`, 0));
    reader.readAsDataURL(file);
  });
}

async function read(files: File[], answers: Record<string, string>, game?: GameName): Promise<ImportResult> {
  const most = toolkit.peek()!.most_upload_bytes;
  if (files.reduce((sum, file) => sum + file.size, 0) > most) {
    throw new Refusal(`The files of one import may come to ${most / 1e6} MB at most.`, 0);
  }
  const request: ImportRequest = { files: await Promise.all(files.map(upload)), answers, game };
  return call("POST", "workshop/imports", request);
}

export function FileButton({ look, children }: { look: string; children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={look} onClick={() => input.current!.click()}>{children}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={ACCEPTED}
        onChange={({ currentTarget }) => {
          if (currentTarget.files!.length) arrived.value = [...currentTarget.files!];
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function Notes({ notes }: { notes: ImportNote[] }) {
  const [most, setMost] = useState(NOTES_AT_ONCE);
  return (
    <>
      <ul class="notes">
        {notes.slice(0, most).map(({ message, place, card }, at) => (
          <li key={at}>
            {card && <b>{card}:</b>} {message}
            <small>{place}</small>
          </li>
        ))}
      </ul>
      {notes.length > most && (
        <button type="button" class="button slim" onClick={() => setMost(10 * most)}>
          Show more of the {notes.length.toLocaleString("en")}
        </button>
      )}
    </>
  );
}

function choiceLabel(choice: string, choices: string[]): string {
  if (choice === "ignore") return "Leave it out";
  if (choices.includes("monster")) return wordingOf(choice).title;
  return Object.hasOwn(FIELDS, choice) ? fieldOf(choice).label : choice[0].toUpperCase() + choice.slice(1);
}

function Question(props: { question: ImportNote; answer?: string; onAnswer: (answer: string) => void }) {
  const { message, place, choices } = props.question;
  return (
    <label class="question">
      <span>
        {message}
        <small>{place}</small>
      </span>
      <select class="entry" value={props.answer ?? ""} onChange={(event) => props.onAnswer(event.currentTarget.value)}>
        <option value="" disabled>Choose…</option>
        {choices.map((choice) => <option key={choice} value={choice}>{choiceLabel(choice, choices)}</option>)}
      </select>
    </label>
  );
}

interface Props {
  game?: GameName;
  /** Puts the cards somewhere. It may throw a `Refusal`. */
  take: (result: ImportResult) => Promise<void>;
}

function ImportSheet({ files, game, take }: Props & { files: File[] }) {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  // A question that has been answered is not asked again, but its answer can still be changed.
  const [asked] = useState(() => new Map<string, ImportNote>());
  const [result, setResult] = useState<ImportResult | null>(null);
  const [busy, setBusy] = useState(true);
  const [problem, setProblem] = useState("");
  const close = () => arrived.value = null;

  async function finish(found: ImportResult): Promise<void> {
    setBusy(true);
    await take(found).then(close, (error) => setProblem(reasonOf(error)));
    setBusy(false);
  }

  useEffect(() => {
    let wanted = true;
    setBusy(true);
    read(files, answers, game).catch(reasonOf).then((found) => {
      if (!wanted) return;
      setBusy(false);
      setProblem(typeof found === "string" ? found : "");
      if (typeof found === "string") return setResult(null);
      found.questions.forEach((question) => asked.set(question.subject, question));
      setResult(found);
      if (!asked.size && found.document.cards.length) finish(found);
    });
    return () => void (wanted = false);
  }, [answers]);

  const cards = result?.document.cards.length ?? 0;
  const open = new Set(result?.questions.map((question) => question.subject));
  const questions = [...asked].filter(([subject]) => open.has(subject) || Object.hasOwn(answers, subject));
  const below = questions.length > 0 && (
    <button type="button" class="button yes" disabled={busy || !cards || open.size > 0} onClick={() => finish(result!)}>
      {open.size ? `${count(open.size, "question")} to go` : `Bring in ${count(cards, "card")}`}
    </button>
  );
  return (
    <Sheet title="Bringing cards in" glyph="open-folder" onClose={close} below={below}>
      {busy && !asked.size && <progress aria-label="Reading" />}
      {problem && <p class="flaw verbatim" role="alert">{problem}</p>}
      {questions.length > 0 && <p class="prompt">Before they come in:</p>}
      {questions.map(([subject, question]) => (
        <Question
          key={subject}
          question={question}
          answer={Object.hasOwn(answers, subject) ? answers[subject] : undefined}
          onAnswer={(answer) => setAnswers({ ...answers, [subject]: answer })}
        />
      ))}
      {result && !cards && !open.size && <p class="prompt bad" role="alert">No cards came out of this.</p>}
      {result && !cards && <Notes notes={[...result.faults, ...result.notes]} />}
    </Sheet>
  );
}

/** Takes files that are dropped anywhere on the page, or picked with a `FileButton`. */
export function Importer(props: Props) {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const onFiles = (type: "dragover" | "dragleave" | "drop", then: (event: DragEvent) => void) =>
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        then(event);
      }, stop);
    onFiles("dragover", () => setHovering(true));
    onFiles("dragleave", (event) => event.relatedTarget || setHovering(false));
    onFiles("drop", ({ dataTransfer }) => {
      setHovering(false);
      if (dataTransfer!.files.length) arrived.value = [...dataTransfer!.files];
    });
    return () => stop.abort();
  }, []);
  const files = arrived.value;
  return (
    <>
      {hovering && (
        <p class="drop-here num">
          <Glyph name="open-folder" />Drop it, and the cards come in
        </p>
      )}
      {files && <ImportSheet key={files} files={files} {...props} />}
    </>
  );
}
