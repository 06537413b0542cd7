// A field for the card language: it underlines what cannot be read, and offers what could come next.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import type { Flaw, Suggestion } from "../wire.ts";
import { Underlined } from "./Mending.tsx";
import "./sentenceField.css";
import { spanOf, toUnits } from "./sentences.ts";

const MOST_SENTENCES = 4;
const LONGEST_TEXT = 2000;

/** Suggestions, and the text that they were made for. */
export interface Offer {
  text: string;
  suggestions: Suggestion[];
}

interface Props {
  id: string;
  text: string;
  placeholder?: string;
  flaws: Flaw[];
  /** Null unless this is the text that was last written in. */
  offer: Offer | null;
  remedies: (flaw: Flaw) => ComponentChildren;
  onChange: (text: string) => void;
  onCursor: (cursor: number) => void;
}

function Suggestions(props: { id: string; all: Suggestion[]; active: number; take: (it: Suggestion) => void }) {
  const { id, all, active, take } = props;
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);
  useEffect(() => void (document.getElementById(id)!.scrollTop = 0), [all[0]]);
  const options = (whole: boolean) =>
    all.map((each, at) =>
      each.whole === whole && (
        <span
          key={each.text}
          id={`${id}-${at}`}
          role="option"
          aria-selected={at === active}
          onClick={() => take(each)}
        >
          {each.text}
        </span>
      )
    );
  return (
    <div
      id={id}
      class="suggestions"
      role={all.length ? "listbox" : "group"}
      aria-label="What could come next"
      tabIndex={0}
      // The text keeps the focus, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
    >
      {all.length ? <div class="endings">{options(true)}</div> : <p class="soft">Ways to go on will show here.</p>}
      <div class="words">{options(false)}</div>
    </div>
  );
}

export function SentenceField({ id, text, placeholder, flaws, offer, remedies, onChange, onCursor }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const placing = useRef<number | null>(null);
  const [active, setActive] = useState(-1);
  const [typing, setTyping] = useState(false);
  // Mending a finished sentence comes before starting the next, and needs the room.
  const mending = /[.!]\s*$/.test(text) && flaws.some((flaw) => flaw.text && flaw.nearest.length > 0);
  const all = offer && !mending
    ? [
      ...offer.suggestions.filter((each) => each.whole).slice(0, MOST_SENTENCES),
      ...offer.suggestions.filter((each) => !each.whole),
    ]
    : [];
  useLayoutEffect(() => setActive(-1), [text]);
  useLayoutEffect(() => {
    if (placing.current === null) return;
    area.current!.setSelectionRange(placing.current, placing.current);
    onCursor(placing.current);
    placing.current = null;
  });

  function take({ start, end, text: words, whole }: Suggestion): void {
    const from = offer!.text;
    const after = from.slice(toUnits(from, end)).replace(/^\p{L}+/u, "");
    const gap = whole || /[+-]$/.test(words) ? "" : " ";
    const before = from.slice(0, toUnits(from, start)) + words + gap;
    placing.current = before.length;
    area.current!.focus();
    setTyping(true);
    onChange(before + (gap ? after.trimStart() : after.replace(/^\./, "")));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const atEnd = area.current!.selectionStart === text.length;
    if (event.key === "ArrowDown" && all.length && (atEnd || active >= 0)) setActive((active + 1) % all.length);
    else if (event.key === "ArrowUp" && active >= 0) setActive(active - 1);
    else if (event.key === "Escape" && active >= 0) setActive(-1);
    else if (event.key === "Enter") {
      const chosen = all[active] ?? (/[.!]\s*$/.test(text) ? undefined : all[0]);
      if (chosen && offer!.text === text) take(chosen);
    } else return;
    event.preventDefault();
  }

  // A sentence that is still being typed is not wrong yet.
  const unfinished = (flaw: Flaw) =>
    typing && all.length > 0 && !/[.!]\s*$/.test(flaw.text) && spanOf(flaw).end >= flaw.text.trimEnd().length;
  const shown = flaws.filter((flaw) => flaw.text ? !unfinished(flaw) : !text);
  // An empty box would push the ways to mend the text off a phone's screen.
  const suggesting = !!offer && (all.length > 0 || !shown.length);
  // The field's scroll margin makes room for the ways to mend it, which a phone may have below its edge.
  useEffect(() => {
    if (typing && shown.length) area.current!.scrollIntoView({ block: "nearest" });
  }, [typing, shown.length > 0]);
  const track = () => onCursor(area.current!.selectionStart);
  return (
    <>
      <div class={classes("sentence-box entry", shown.length > 0 && "flawed", flaws.some(unfinished) && "composing")}>
        <div aria-hidden="true">
          <Underlined text={text} flaws={shown} />
          {"\u200b"}
        </div>
        <textarea
          ref={area}
          id={id}
          rows={2}
          maxLength={LONGEST_TEXT}
          value={text}
          placeholder={placeholder}
          spellcheck={false}
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls={suggesting ? `${id}-next` : undefined}
          aria-activedescendant={all[active] && `${id}-next-${active}`}
          aria-invalid={shown.length > 0}
          aria-describedby={`${id}-flaws`}
          onInput={(event) => {
            setTyping(true);
            onChange(event.currentTarget.value);
            track();
          }}
          onFocus={track}
          onClick={track}
          onKeyUp={track}
          onKeyDown={onKeyDown}
          onBlur={() => setTyping(false)}
        />
      </div>
      {suggesting && <Suggestions id={`${id}-next`} all={all} active={active} take={take} />}
      <div id={`${id}-flaws`} class="flaws" aria-live="polite">
        {shown.map((flaw) => (
          <div key={flaw.start + flaw.message}>
            <p class="flaw">{flaw.message}</p>
            {remedies(flaw)}
          </div>
        ))}
      </div>
    </>
  );
}
