// The pack as a whole: its name, what the last import said, and the cards that want attention.

import { useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import type { CardNames, DraftCard, Flaw, Pictures } from "../wire.ts";
import { count } from "../words/phrases.ts";
import { attempt, call, packPath } from "./api.ts";
import { useBench } from "./bench.ts";
import { Emblem } from "./CardList.tsx";
import { type Changes, HEADING } from "./draft.ts";
import { fieldOf } from "./fields.tsx";
import { asText, formOf, nameOf, type Values } from "./forms.ts";
import { Link } from "./Frame.tsx";
import { FileButton, forgetImport, lastImport, Notes } from "./importing.tsx";
import { Remedies, Underlined } from "./Mending.tsx";
import "./overview.css";
import { manualKeys } from "./verdicts.ts";

const AT_ONCE = 20;

function Heading() {
  const { draft, verdicts } = useBench();
  const { values } = draft.all.value.get(HEADING)!;
  const line = (key: string, label: string, most: number, placeholder = "") => (
    <label class="key">
      <span class="num">{label}</span>
      <input
        class="entry"
        maxLength={most}
        placeholder={placeholder}
        value={asText(values[key])}
        onInput={(event) => draft.amend(HEADING, { [key]: event.currentTarget.value })}
      />
      {verdicts.report.value?.flaws.map((flaw) =>
        flaw.key === key && <span key={flaw.message} class="flaw">{flaw.message}</span>
      )}
    </label>
  );
  return (
    <div class="heading">
      {line("name", "The pack’s name", 60)}
      {line("about", "What it is about", 300, "The lobby shows this")}
    </div>
  );
}

function Ailment({ card, onMend }: { card: DraftCard; onMend: () => void }) {
  const { draft, verdicts } = useBench();
  // Only the fields that were mended here, so that Undo leaves the card's other changes alone.
  const [before, setBefore] = useState<Partial<Values> | null>(null);
  const flaws = verdicts.flaws.value.get(card.id) ?? [];
  const health = verdicts.healthOf(card);
  function check(edited: string[]): void {
    attempt(verdicts.check(draft.all.peek().get(card.id)!, edited));
  }
  function mend(flaw: Flaw, values: Partial<Values>): void {
    onMend();
    const keys = [...Object.keys(values), "manual"]; // The check may change that one.
    setBefore({ ...Object.fromEntries(keys.map((key) => [key, card.values[key]])), ...before });
    draft.amend(card.id, values);
    check([flaw.key]);
  }
  function undo(): void {
    draft.amend(card.id, before!);
    setBefore(null);
    check([]);
  }
  const changed = Object.keys(card.values).filter((key) =>
    before && key in before && card.values[key] !== before[key]
  );
  const state = { sound: "Mended: it runs by itself", manual: "Played by hand", faulty: "Left out of games" };
  return (
    <li class={`ailment ${health}`}>
      <div class="ailment-head">
        <Emblem table={card.table} icon={asText(card.values.icon)} />
        <h3>
          {nameOf(card)} <small>{state[health]}</small>
        </h3>
        {before && <button type="button" class="button slim" onClick={undo}>Undo</button>}
        <Link to={packPath(draft.id, card.id)} class="button slim" aria-label={`Open ${nameOf(card)}`}>Open</Link>
      </div>
      {flaws.map((flaw) => (
        <div key={flaw.key + flaw.start + flaw.message} class="symptom">
          {flaw.text && (
            <blockquote>
              <Underlined text={flaw.text} flaws={[flaw]} />
            </blockquote>
          )}
          <p class="flaw">{flaw.key && `${fieldOf(flaw.key).label}: `}{flaw.message}</p>
          {flaw.text.trim() === asText(card.values[flaw.key]).trim() && (
            <Remedies card={card} flaw={flaw} onMend={(values) => mend(flaw, values)} />
          )}
        </div>
      ))}
      {!flaws.length && (before ? changed : manualKeys(card)).map((key) =>
        key !== "manual" && <blockquote key={key}>{asText(card.values[key])}</blockquote>
      )}
    </li>
  );
}

function Ailments() {
  const { draft, verdicts } = useBench();
  // A card that has been mended here stays, to show that it worked.
  const [mended] = useState(() => new Set<number>());
  const [most, setMost] = useState(AT_ONCE);
  const report = verdicts.report.value;
  const all = draft.cards.value;
  if (!all.length) return null;
  if (!report) return <progress aria-label="Reading the cards" />;
  const listed = all.filter((card) => mended.has(card.id) || verdicts.healthOf(card) !== "sound");
  const tally = (health: string) => all.filter((card) => verdicts.healthOf(card) === health).length;
  return (
    <>
      <ul class="tallies">
        {[["sound", "check-mark", "ready"], ["manual", "hand", "played by hand"], ["faulty", "hazard-sign", "to mend"]]
          .map(([health, glyph, words]) => (
            <li key={health} class={`health ${health}`}>
              <Glyph name={glyph} />
              <span>
                <b class="num">{tally(health).toLocaleString("en")}</b> {words}
              </span>
            </li>
          ))}
      </ul>
      {report.flaws.map((flaw) =>
        !["name", "about"].includes(flaw.key) && <p key={flaw.message} class="flaw">{flaw.message}</p>
      )}
      {tally("manual") > 0 && (
        <p class="soft">
          A card that is played by hand works as it is: the table shows its text, and its player carries it out.
          Mend the text, and the game runs it, bots play it, and Balance can measure it.
        </p>
      )}
      {listed.length > 0 && (
        <ul class="ailments" aria-label="Cards to look at">
          {listed.slice(0, most).map((card) => (
            <Ailment key={card.id} card={card} onMend={() => mended.add(card.id)} />
          ))}
        </ul>
      )}
      {listed.length > most && (
        <button type="button" class="button slim" onClick={() => setMost(most + 2 * AT_ONCE)}>
          Show more of the {listed.length.toLocaleString("en")}
        </button>
      )}
      {!listed.length && (
        <p class="soft">
          Pick a card to change it or to try it against bots.{" "}
          {!report.plays_alone && "This pack is too small to play alone, so it is shuffled in with a shipped one."}
        </p>
      )}
    </>
  );
}

const lacksPicture = ({ table, values }: DraftCard) => formOf(table).keys.includes("icon") && !values.icon;

function FindPictures() {
  const { draft } = useBench();
  // The names that no picture suits.
  const [unsuited, setUnsuited] = useState(new Set<string>());
  const bare = draft.cards.value.filter(lacksPicture);
  const fruitless = bare.every((card) => unsuited.has(asText(card.values.name)));
  async function find(): Promise<void> {
    const asked: CardNames = { names: bare.map((card) => asText(card.values.name)) };
    const { icons } = await call<Pictures>("POST", "workshop/pictures", asked);
    const changes: Changes = new Map();
    bare.forEach(({ id }, at) => {
      const card = draft.all.peek().get(id);
      if (card && icons[at] && lacksPicture(card)) changes.set(id, { ...card, values: { ...card.values, icon: icons[at] } });
    });
    if (changes.size) draft.change(changes, `Found pictures for ${count(changes.size, "card")}.`);
    setUnsuited(new Set(asked.names.filter((_, at) => !icons[at])));
  }
  if (!bare.length) return null;
  return (
    <div class="bare">
      <p class="soft" role="status">
        {count(bare.length, "card")} with no picture. {fruitless && "Open a card to choose one."}
      </p>
      {!fruitless && (
        <button type="button" class="button slim" onClick={() => attempt(find())}>
          <Glyph name="magnifying-glass" />Find pictures
        </button>
      )}
    </div>
  );
}

function Imported() {
  const { draft, verdicts } = useBench();
  const { outcome, faults, notes: others } = lastImport.value;
  const faulty = new Set(draft.cards.value.filter((card) => verdicts.healthOf(card) === "faulty").map(nameOf));
  const known = new Set(verdicts.report.value ? draft.cards.value.map(nameOf) : []);
  const notes = [...faults.filter(({ card }) => faulty.has(card) || !known.has(card)), ...others];
  return (
    <section class="imported" aria-label="The import">
      <h2>{outcome}</h2>
      <button type="button" class="dismiss" aria-label="Put these notes away" onClick={forgetImport}>×</button>
      {notes.length > 0 && <p class="soft">{count(notes.length, "thing")} to know:</p>}
      <Notes notes={notes} />
    </section>
  );
}

export function Overview({ onAdd }: { onAdd: () => void }) {
  const { draft } = useBench();
  return (
    <section class="overview paper" aria-label="The whole pack">
      <Heading />
      {lastImport.value.pack === draft.id && <Imported />}
      <FindPictures />
      <Ailments />
      {!draft.cards.value.length && (
        <div class="first-steps">
          <p class="prompt">No cards yet.</p>
          <button type="button" class="button yes" onClick={onAdd}>
            <Glyph name="quill-ink" />Write the first
          </button>
          <FileButton look="button">
            <Glyph name="open-folder" />Bring in a spreadsheet
          </FileButton>
        </div>
      )}
    </section>
  );
}
