// One pack: its list of cards, the card that is open, and what can be done with them all.

import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { redirect, visit } from "../state/route.ts";
import { profile } from "../state/stored.ts";
import { compact } from "../state/ui.ts";
import type { ImportResult, NewTable, PackReport, SavedPack, Seated } from "../wire.ts";
import { count } from "../words/phrases.ts";
import { attempt, call, packApi, packPath, reasonOf, Refusal, token } from "./api.ts";
import { type Bench, BenchContext, useBench } from "./bench.ts";
import { CardEditor } from "./CardEditor.tsx";
import { CardList, NewCardSheet } from "./CardList.tsx";
import { type Changes, Draft, HEADING, newId } from "./draft.ts";
import { nameOf } from "./forms.ts";
import { BackArrow, Frame, Link, useLoaded, Waiting } from "./Frame.tsx";
import { FileButton, forgetImport, Importer, lastImport } from "./importing.tsx";
import { Job } from "./jobs.ts";
import { BalanceSheet, DownloadSheet, PrintSheet } from "./jobSheets.tsx";
import { Overview } from "./Overview.tsx";
import "./packPage.css";
import { goToTable } from "./Tryout.tsx";
import { Verdicts } from "./verdicts.ts";

const JOBS = [
  { kind: "export", label: "Download", glyph: "save-arrow", JobSheet: DownloadSheet },
  { kind: "balance", label: "Balance", glyph: "scales", JobSheet: BalanceSheet },
  { kind: "print", label: "Print", glyph: "papers", JobSheet: PrintSheet },
] as const;

/** A card that comes in takes the place of one with its name, so that a sheet can be brought in again. */
async function takeIn(draft: Draft, { document, faults, notes }: ImportResult): Promise<void> {
  if (document.game !== draft.game) {
    throw new Refusal("These cards are for the other game. Bring them in as a pack of their own.", 0);
  }
  const ids = new Map(draft.cards.peek().map((card) => [nameOf(card).toLowerCase(), card.id]));
  const changes: Changes = new Map();
  let replaced = 0;
  for (const card of document.cards) {
    const name = nameOf(card).toLowerCase();
    const old = ["name", "tag", "faces"].some((key) => key in card.values) ? ids.get(name) : undefined;
    const id = old ?? newId();
    if (ids.delete(name) && old !== undefined) replaced++;
    changes.set(id, { ...card, id });
  }
  const twins = replaced ? `, ${replaced.toLocaleString("en")} in place of those with the same name` : "";
  const outcome = `Brought in ${count(changes.size, "card")}${twins}.`;
  draft.change(changes, outcome);
  lastImport.value = { pack: draft.id, outcome, faults, notes };
  visit(packPath(draft.id, "about"));
  await draft.flush().catch(reasonOf); // The page says if it could not be saved.
}

async function openLobby(draft: Draft): Promise<void> {
  await draft.flush();
  const { plays_alone } = await call<PackReport>("GET", packApi(draft.id, "report"));
  const base = plays_alone ? [] : [draft.game === "quest" ? "quest" : "classic"];
  const packs = [...base, `workshop:${draft.id}`];
  const table: NewTable = { ...profile.peek(), lobby: true, bots: 2, packs, author: token() };
  goToTable(await call<Seated>("POST", "tables", table));
}

function JobButton({ kind, label, glyph, JobSheet }: typeof JOBS[number]) {
  const { draft } = useBench();
  const [job] = useState(() => new Job(draft, kind));
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (kind === "balance") job.resume();
    return () => job.leave();
  }, []);
  const state = job.state.value;
  const busy = state?.stage === "working";
  const ready = kind === "balance" && state?.stage === "done";
  function close(): void {
    setOpen(false);
    // A file that has been saved would be out of date by the next visit.
    if (kind !== "balance" && !busy) job.reset();
  }
  return (
    <>
      <button type="button" class={ready ? "button slim yes" : "button slim quiet"} onClick={() => setOpen(true)}>
        <Glyph name={busy ? "hourglass" : glyph} />
        <span>{label}{busy && state.total > 0 && ` ${Math.floor(100 * state.done / state.total)}%`}</span>
      </button>
      {open && <JobSheet job={job} onClose={close} />}
    </>
  );
}

function Actions() {
  const { draft } = useBench();
  return (
    <div class="actions">
      <FileButton look="button slim quiet">
        <Glyph name="open-folder" />Import
      </FileButton>
      {JOBS.map((each) => <JobButton key={each.kind} {...each} />)}
      <button type="button" class="button slim hot" onClick={() => attempt(openLobby(draft))}>
        <Glyph name="three-friends" />Play
      </button>
    </div>
  );
}

function Saving() {
  const { unsaved, trouble } = useBench().draft;
  const [words, look] = !unsaved.value ? ["Saved", "sound"] : trouble.value ? ["Not saved", "faulty"] : ["Saving…", ""];
  return <p class={`saving ${look}`}>{words}</p>;
}

function Banners() {
  const { draft } = useBench();
  const { trouble, unsaved, news, undoable } = draft;
  const last = undoable.value.at(-1);
  function undo(): void {
    const [[id, card], ...others] = draft.undo();
    forgetImport();
    if (card && !others.length) visit(packPath(draft.id, id));
  }
  const rescue = () => attempt(draft.saveAsNew().then((pack) => redirect(packPath(pack))));
  const kept = draft.journalled ? "This browser is keeping your changes." : "Keep this tab open.";
  return (
    <div class="banners" role="status">
      {trouble.value && unsaved.value && (
        <div class="banner alarm">
          <p>Not saved. {trouble.value.message} {kept}</p>
          {trouble.value.status === 404 && (
            <button type="button" class="button slim hot" onClick={rescue}>Save as a new pack</button>
          )}
        </div>
      )}
      {news.value.length > 0 && (
        <div class="banner alarm">
          <ul>{news.value.map((line) => <li key={line}>{line}</li>)}</ul>
          <button type="button" class="button slim" onClick={() => news.value = []}>Got it</button>
        </div>
      )}
      {last && (
        <div class="banner">
          <p>{last.label}</p>
          <button type="button" class="button slim hot" onClick={undo}>
            <Glyph name="anticlockwise-rotation" />Undo
          </button>
          <button type="button" class="dismiss" aria-label="Dismiss" onClick={() => undoable.value = []}>×</button>
        </div>
      )}
    </div>
  );
}

/** Saves when the tab is left, and looks for other tabs' changes when it is back. */
function useVigil({ draft, verdicts }: Bench): void {
  useEffect(() => {
    const stop = new AbortController();
    const save = () => draft.flush().catch(reasonOf);
    document.addEventListener("visibilitychange", () => document.hidden ? save() : draft.refresh(), stop);
    addEventListener("focus", () => draft.refresh(), stop);
    addEventListener("online", save, stop);
    addEventListener("beforeunload", (event) => draft.journalled || event.preventDefault(), stop);
    stop.signal.addEventListener("abort", verdicts.watch());
    return () => {
      stop.abort();
      save();
    };
  }, []);
}

function OpenPack({ bench, page }: { bench: Bench; page: string }) {
  const { draft } = bench;
  const [adding, setAdding] = useState(false);
  useVigil(bench);
  const card = /^\d+$/.test(page) ? draft.all.value.get(+page) : undefined;
  const deep = compact.value && page !== "";
  const back = (
    <Link to={deep ? packPath(draft.id) : "/workshop"} class="button quiet square" aria-label={deep ? "All cards" : "My packs"}>
      <BackArrow />
    </Link>
  );
  const bar = [<Saving key="saving" />, <Actions key="actions" />];
  const add = () => setAdding(true);
  return (
    <BenchContext.Provider value={bench}>
      <Frame title={draft.name.value || "Unnamed pack"} back={back} bar={bar} look={deep ? "pack deep" : "pack"}>
        <Banners />
        <div class="worktop">
          <CardList open={card?.id ?? HEADING} onAdd={add} />
          {card ? <CardEditor key={card.id} card={card} /> : (deep || !compact.value) && <Overview onAdd={add} />}
        </div>
        {adding && <NewCardSheet onClose={() => setAdding(false)} />}
        <Importer game={draft.game} take={(result) => takeIn(draft, result)} />
      </Frame>
    </BenchContext.Provider>
  );
}

export function PackPage({ pack, page }: { pack: string; page: string }) {
  const bench = useLoaded(async () => {
    const draft = new Draft(await call<SavedPack>("GET", packApi(pack)));
    return { draft, verdicts: new Verdicts(draft) };
  });
  return typeof bench === "object" ? <OpenPack bench={bench} page={page} /> : <Waiting reason={bench} />;
}
