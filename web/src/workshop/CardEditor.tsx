import { useState } from "preact/hooks";
import { PrintedFace } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { redirect, visit } from "../state/route.ts";
import { compact } from "../state/ui.ts";
import type { CardInfo, DraftCard, Flaw } from "../wire.ts";
import { packPath } from "./api.ts";
import { useBench } from "./bench.ts";
import "./cardEditor.css";
import { newId } from "./draft.ts";
import { fieldOf, FIELDS, IconButton } from "./fields.tsx";
import { asList, asText, faceOf, formOf, formsFor, nameOf, TEXTS, type Value, type Values, wordingOf } from "./forms.ts";
import { IconPicker } from "./IconPicker.tsx";
import { Remedies } from "./Mending.tsx";
import { useReading } from "./reading.ts";
import { SentenceField } from "./SentenceField.tsx";
import { Tryout } from "./Tryout.tsx";
import { manualKeys } from "./verdicts.ts";

const STATES = {
  sound: { glyph: "check-mark", words: "Ready to play." },
  manual: { glyph: "hand", words: "Playable, by hand: the table shows the text, and its player carries it out." },
  faulty: { glyph: "hazard-sign", words: "Saved, but left out of games until it is mended." },
};

/** Those of its kind in the form's order, then any others that it has come with. */
function keysOf({ table, values }: DraftCard): string[] {
  const { keys } = formOf(table);
  const known = Object.keys(FIELDS).filter((key) => keys.includes(key));
  // The texts' tick boxes stand for `manual`, unless it holds something that they cannot show.
  const { manual } = values;
  const ticked = typeof manual === "boolean" || asList(manual).every((key) => TEXTS.includes(key));
  const hidden = keys.includes("manual") && ticked && typeof manual !== "string" ? "manual" : "";
  return [...new Set([...known, ...keys, ...Object.keys(values)])].filter((key) => key !== hidden);
}

function Toolbar({ card }: { card: DraftCard }) {
  const { draft } = useBench();
  const tables = new Set([...formsFor(draft.game).map((form) => form.table), card.table]);
  function turnInto(table: string): void {
    const { keys } = formOf(table);
    const kept = Object.entries(card.values).filter(([key]) => keys.includes(key));
    const lost = kept.length < Object.keys(card.values).length;
    const values = { ...wordingOf(table).starter, ...Object.fromEntries(kept) };
    draft.put({ ...card, table, values }, lost ? `Changed the kind of “${nameOf(card)}”.` : undefined);
  }
  function duplicate(): void {
    const name = "name" in card.values && { name: draft.freeName(nameOf(card)) };
    const copy = { ...card, id: newId(), values: { ...card.values, ...name } };
    draft.put(copy);
    visit(packPath(draft.id, copy.id));
  }
  function remove(): void {
    redirect(packPath(draft.id));
    draft.change(new Map([[card.id, null]]), `Deleted “${nameOf(card)}”.`);
  }
  return (
    <div class="card-tools">
      <select
        class="entry"
        aria-label="Kind of card"
        value={card.table}
        onChange={(event) => turnInto(event.currentTarget.value)}
      >
        {[...tables].map((table) => <option key={table} value={table}>{wordingOf(table).title}</option>)}
      </select>
      <button type="button" class="button slim" onClick={duplicate}>
        <Glyph name="papers" />Duplicate
      </button>
      <button type="button" class="button slim" onClick={remove}>
        <Glyph name="trash-can" />Delete
      </button>
    </div>
  );
}

function Preview({ face }: { face: CardInfo }) {
  const whole = !compact.value;
  return (
    <div class={classes("card", whole && "whole")} role="group" aria-label="The card">
      <PrintedFace info={face} whole={whole} epic="ready" />
    </div>
  );
}

const Flaws = ({ id, flaws }: { id?: string; flaws: Flaw[] }) => (
  <div id={id} class="flaws" aria-live="polite">
    {flaws.map(({ message }) => <p key={message} class="flaw">{message}</p>)}
  </div>
);

export function CardEditor({ card }: { card: DraftCard }) {
  const { draft, verdicts } = useBench();
  const [caret, setCaret] = useState({ key: "", cursor: 0 });
  const [edited] = useState(() => new Set<string>());
  const [picking, setPicking] = useState(false);
  const { reading, read } = useReading(card, caret, edited);
  const flaws = reading?.report.flaws ?? [];
  const known = reading?.card.table === card.table ? reading.report.face : null;
  const face = faceOf(card, known);
  const keys = keysOf(card);
  const health = verdicts.healthOf(card);

  function set(key: string, value: Value | undefined): void {
    if (TEXTS.includes(key)) edited.add(key);
    draft.amend(card.id, { [key]: value });
  }

  function mend({ key, text }: Flaw, values: Partial<Values>): void {
    if (text !== asText(card.values[key])) return;
    edited.add(key);
    draft.amend(card.id, values);
  }

  function setByHand(key: string, on: boolean): void {
    edited.delete(key);
    verdicts.mark(card, [...manualKeys(card).filter((other) => other !== key), ...on ? [key] : []]);
  }

  function field(key: string) {
    const { label, Control, width, placeholder } = fieldOf(key);
    const [id, value] = [`key-${keys.indexOf(key)}`, card.values[key]];
    const own = flaws.filter((flaw) => flaw.key === key);
    const isText = TEXTS.includes(key) && formOf(card.table).keys.includes(key);
    const byHand = manualKeys(card).includes(key);
    const fresh = reading?.key === key;
    return (
      <div key={key} class={`key wide-${width}`}>
        <div class="key-head">
          <label class="num" for={id}>{label}</label>
          {isText && !!value && (
            <label class="by-hand">
              <input type="checkbox" checked={byHand} onChange={() => setByHand(key, !byHand)} />
              Played by hand
            </label>
          )}
        </div>
        {isText
          ? (
            <SentenceField
              id={id}
              text={asText(value)}
              placeholder={placeholder}
              flaws={own}
              offer={caret.key !== key ? null : {
                text: asText(reading?.card.values[key]),
                suggestions: fresh ? reading.report.suggestions : [],
              }}
              remedies={(flaw) => <Remedies card={card} flaw={flaw} onMend={(values) => mend(flaw, values)} />}
              onChange={(text) => set(key, text || undefined)}
              onCursor={(cursor) => setCaret({ key, cursor })}
            />
          )
          : (
            <>
              {key === "icon" && face ? <IconButton id={id} value={value} onClick={() => setPicking(true)} /> : (
                <Control
                  id={id}
                  value={value}
                  invalid={own.length > 0}
                  placeholder={placeholder}
                  onChange={(value) => set(key, value)}
                />
              )}
              <Flaws id={`${id}-flaws`} flaws={own} />
              {!formOf(card.table).keys.includes(key) && (
                <button type="button" class="remedy" onClick={() => set(key, undefined)}>Remove it</button>
              )}
            </>
          )}
      </div>
    );
  }

  return (
    <>
      <section class="showcase" aria-label="Preview">
        {face ? <Preview face={face} /> : <p class="panel no-face">{wordingOf(card.table).about}. It is not a card.</p>}
        <p class={`health ${health}`} role="status">
          <Glyph name={STATES[health].glyph} />
          <span>{STATES[health].words}</span>
        </p>
        {known && <Tryout card={card.id} face={known} settle={read} />}
      </section>
      <form class="card-form paper" aria-label="Card" onSubmit={(event) => event.preventDefault()}>
        <Toolbar card={card} />
        <Flaws flaws={flaws.filter((flaw) => !keys.includes(flaw.key))} />
        {keys.map(field)}
      </form>
      {picking && (
        <IconPicker
          hint={asText(card.values.name)}
          chosen={asText(card.values.icon)}
          onClose={() => setPicking(false)}
          onPick={(icon) => {
            set("icon", icon);
            setPicking(false);
          }}
        />
      )}
    </>
  );
}
