import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { Counter } from "../parts/Stat.tsx";
import { FightDice } from "../quest/onDemand.ts";
import { me } from "../state/game.ts";
import { sharedClock } from "../state/time.ts";
import { compact, openSheet } from "../state/ui.ts";
import { type FightView, NONE } from "../wire.ts";
import { dealTerms, ifNobodyActs, inFight, isAhead, risk, verdict } from "../words/guidance.ts";
import { capital, count, figure, listed, object, signed } from "../words/phrases.ts";
import { Controls, controlsOnStage } from "./Controls.tsx";
import { Extras } from "./Extras.tsx";
import "./fight.css";
import { Hero, Monster } from "./Fighters.tsx";
import { type Term, termsOf, termsWithin, useNewest } from "./sums.ts";

const ROW = { terms: 4, letters: 48 };
/** How many terms a sum shows without scrolling. */
const ROOM = { compact: 3, wide: 8 };

const needsColumns = (terms: Term[]) =>
  terms.length > ROW.terms || terms.map((term) => term.label).join("").length > ROW.letters;

export function Total({ value, foes }: { value: number; foes?: boolean }) {
  return (
    <span
      class={classes("total badge", foes && "foes")}
      role="img"
      aria-label={`${foes ? "Monsters" : "Players"}: ${value}`}
    >
      <Counter value={value} />
    </span>
  );
}

function Side(
  { total, terms, newest, foes }: { total: number; terms: Term[]; newest: string[]; foes?: boolean },
) {
  const sum = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const fresh = sum.current!.querySelector<HTMLElement>(".fresh");
    if (!fresh) return;
    const { clientWidth, clientHeight } = sum.current!;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = fresh;
    sum.current!.scrollTo(
      offsetLeft + offsetWidth - clientWidth,
      offsetTop + offsetHeight * 1.5 - clientHeight,
    );
  }, [newest]);
  return (
    <button
      type="button"
      class={classes("side", foes && "foes")}
      onClick={() => openSheet({ kind: "sums" })}
    >
      <Total value={total} foes={foes} />
      <span class={classes("sum paper", needsColumns(terms) && "many")} ref={sum}>
        {terms.map((term, at) => (
          <span
            key={term.key + term.amount}
            class={classes(
              "term",
              newest.includes(term.key) && "fresh",
              !term.counts && "void",
              term.kind === "seal" && "sealed",
            )}
          >
            <span class="num">{at ? signed(term.amount) : figure(term.amount)}</span>
            <span>
              {term.owner && <span class="owner">{term.label.slice(0, term.owner.length)}</span>}
              {term.label.slice(term.owner.length)}
              {!term.counts && <span class="unseen">, which does not count</span>}
            </span>
          </span>
        ))}
      </span>
    </button>
  );
}

export function ForTheWin({ seats }: { seats: number[] }) {
  if (!seats.length) return null;
  return (
    <p class={classes("for-the-win", seats.includes(me.value) && "mine")}>
      <Glyph name={seats.includes(me.value) ? "crown" : "hazard-sign"} />
      A kill wins {listed(seats.map(object))} the game!
    </p>
  );
}

function Stakes({ fight }: { fight: FightView }) {
  const deal = dealTerms(fight);
  const loss = risk(fight, inFight(fight) ? me.value : fight.fighter);
  const boss = !!fight.odds && fight.odds.boss !== NONE;
  return (
    <div class="stakes">
      <p>
        <span class="lead-in">Win:</span>
        <span class="stat">
          <Glyph name={boss ? "crown" : "upgrade"} />
          {boss ? "The game" : count(fight.levels, "Level")}
        </span>
        {!boss && (
          <span class="stat">
            <Glyph name="chest" />
            {count(fight.treasures, "Treasure")}
          </span>
        )}
      </p>
      {deal && <p>{deal}</p>}
      {loss && <p class="risk">{loss}</p>}
    </div>
  );
}

function Verdict({ fight }: { fight: FightView }) {
  const { title, hint } = verdict(fight);
  const closing = compact.value && sharedClock() && !inFight(fight);
  return (
    <div class="verdict" aria-live="polite">
      <h2 key={isAhead(fight)} class={`headline is-${isAhead(fight) ? "good" : "bad"}`}>{title}</h2>
      <p>{closing ? capital(`${ifNobodyActs()}, unless…`) : hint}</p>
    </div>
  );
}

export function Fight({ fight }: { fight: FightView }) {
  const ours = termsWithin(fight.munchkin_parts, compact.value ? ROOM.compact : ROOM.wide);
  const theirs = termsOf(fight.monster_parts).map((term) => ({ ...term, key: `foes ${term.key}` }));
  const newest = useNewest([...ours, ...theirs]);
  return (
    <div class="fight">
      <div class="score">
        <Side total={fight.munchkin_strength} terms={ours} newest={newest} />
        <span class="versus num" aria-hidden="true">VS</span>
        <Side total={fight.monster_strength} terms={theirs} newest={newest} foes />
      </div>
      <div class="party">
        <ul class="line-up">
          <Hero fight={fight} seat={fight.fighter} />
          {fight.helper !== NONE && <Hero fight={fight} seat={fight.helper} />}
        </ul>
        {!compact.value && <Stakes fight={fight} />}
      </div>
      <div class="centre">
        <Verdict fight={fight} />
        {compact.value && <Stakes fight={fight} />}
        {fight.odds && <FightDice odds={fight.odds} />}
        <ForTheWin seats={fight.would_win} />
        {controlsOnStage() && (
          <>
            <Controls />
            <Extras />
          </>
        )}
      </div>
      <ul class="line-up horde">
        {fight.monsters.map((monster) => <Monster key={monster.card} monster={monster} />)}
      </ul>
    </div>
  );
}
