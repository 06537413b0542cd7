// The Rules sheet, and the definition of one keyword.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog, Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Credits } from "../parts/HowToPlay.tsx";
import { asPlayed, HouseRules, rulesInForce } from "../table/HouseRules.tsx";
import { book, search, type Section, type Term } from "./book.ts";
import { Keywords } from "./Keywords.tsx";
import { defined, openRules, rulesQuery } from "./reading.ts";
import "./rules.css";

function Points({ section }: { section: Section }) {
  return (
    <ul class="points">
      {section.points.map((point) => (
        <li key={point}>
          {asPlayed(point).split("**").map((text, at) => at % 2 ? <b key={at}>{text}</b> : text)}
        </li>
      ))}
    </ul>
  );
}

function Glossary({ terms }: { terms: Term[] }) {
  return (
    <dl class="glossary">
      {terms.map(({ name, meaning }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{asPlayed(meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Contents() {
  return (
    <div class="chapters">
      {rulesInForce().length > 0 && (
        <details open>
          <summary>House rules, which come first</summary>
          <HouseRules />
        </details>
      )}
      {book().sections.map((section, at) => (
        <details key={section.title} open={!at}>
          <summary>{section.title}</summary>
          {section.intro && <p class="soft">{section.intro}</p>}
          <Points section={section} />
        </details>
      ))}
      <details>
        <summary>Glossary</summary>
        <Glossary terms={book().terms} />
      </details>
    </div>
  );
}

function Book() {
  const query = rulesQuery.value ?? "";
  const { sections, terms } = search(query);
  const found = terms.length + sections.flatMap((section) => section.points).length;
  const close = () => rulesQuery.value = null;
  const searching = query.trim() !== "";
  return (
    <Sheet title="Rules" glyph="book-cover" onClose={close}>
      <div class="rulebook">
        <label class="rule-search">
          <Glyph name="magnifying-glass" />
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Search: tie, Big, Charity…"
            maxLength={60}
            value={query}
            onInput={(event) => rulesQuery.value = event.currentTarget.value}
          />
        </label>
        <p class={searching && !found ? "prompt" : "unseen"} role="status">
          {searching && (found ? `${found} found` : "Nothing in the rules says that. Try one word.")}
        </p>
        <div class="pages" key={query} role="region" aria-label="The rules" tabIndex={0}>
          {!searching && <Contents />}
          {searching && terms.length > 0 && <Glossary terms={terms} />}
          {searching && sections.map((section) => (
            <section key={section.title}>
              <h3>{section.title}</h3>
              <Points section={section} />
            </section>
          ))}
          {!searching && <Credits />}
        </div>
      </div>
    </Sheet>
  );
}

function Definition({ term }: { term: Term }) {
  const close = () => defined.value = null;
  const [first] = useState(term);
  const text = useRef<HTMLDivElement>(null);
  // The keyword that led here from another definition has gone, and the focus with it.
  useLayoutEffect(() => void (term !== first && text.current!.focus()), [term]);
  return (
    <Dialog label={`Meaning of ${term.name}`} look="definition" onClose={close}>
      <div class="paper" ref={text} tabIndex={-1}>
        <h2>
          <Glyph name="book-cover" />
          {term.name}
        </h2>
        <p>
          <Keywords text={asPlayed(term.meaning)} except={term} />
        </p>
        <div class="buttons">
          <button type="button" class="button slim" onClick={() => openRules(term.name)}>
            More in the rules
          </button>
          <button type="button" class="button slim yes" onClick={close}>Got it</button>
        </div>
      </div>
    </Dialog>
  );
}

/** Goes last on every screen. */
export function Lookup() {
  return (
    <>
      {rulesQuery.value !== null && <Book />}
      {defined.value && <Definition term={defined.value} />}
    </>
  );
}
