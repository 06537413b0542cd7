import { Card } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { enlarges } from "../parts/enlarges.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { cardInfo, handSize, players, view } from "../state/game.ts";
import { openSheet } from "../state/ui.ts";
import { type FightView, type MonsterView, NONE } from "../wire.ts";
import { cornerFigure } from "../words/cardFace.ts";
import { colour, figure, kin, object, signed, subject } from "../words/phrases.ts";
import "./fighters.css";

export function Hero({ fight, seat }: { fight: FightView; seat: number }) {
  const own = fight.munchkin_parts.filter((part) =>
    part.seat === seat && part.counts && part.kind !== "one_shot"
  );
  return (
    <li>
      <button type="button" class={`card ${colour(seat)}`} onClick={() => openSheet({ kind: "seat", seat })}>
        <span class="card-face hero">
          <span class="badge">{figure(own.reduce((sum, part) => sum + part.amount, 0))}</span>
          <span class="art">
            <Glyph name={players.value[seat].avatar} inked />
          </span>
          <span class="card-name">{subject(seat)}</span>
          <span class="card-text">
            <span>Level {view.value.seats[seat].level}</span>
            <span>{kin(seat)}</span>
          </span>
          <span class="card-foot">
            <span>{seat === fight.fighter ? "Fighter" : "Helper"}</span>
            <span>
              <Glyph name="two-cards" />
              {handSize(seat)}
            </span>
          </span>
        </span>
      </button>
    </li>
  );
}

function Enhancer({ card }: { card: number }) {
  const info = cardInfo(card);
  return (
    <button
      type="button"
      class="enhancer"
      {...enlarges(card)}
    >
      <span class="badge">{cornerFigure(info) || <Glyph name={info.icon} />}</span>
      <span class="num">{info.name}</span>
    </button>
  );
}

/** What the monster has that is not printed on it. */
function Marks({ granted }: { granted: string[] }) {
  const open = view.value.seals?.open.length;
  if (!open && !granted.length) return null;
  return (
    <p class="monster-marks num">
      {granted.map((tag) => <span key={tag}>{tag}</span>)}
      {!!open && (
        <span class="by-seals" role="img" aria-label={`${signed(open)} from the Seals`}>
          <Glyph name="wax-seal" />
          {signed(open)}
        </span>
      )}
    </p>
  );
}

export function Monster({ monster: { card, face, enhancers, sent_by, granted } }: { monster: MonsterView }) {
  const { board, fight } = view.value;
  const boss = board && fight?.odds?.boss === card ? [`Boss, Level ${board.boss_level}`] : [];
  return (
    <li>
      <Card card={card} face={face} />
      <Marks granted={[...boss, ...granted]} />
      {enhancers.length > 0 && (
        <div class={classes("tucked", enhancers.length > 1 && "several")}>
          {enhancers.map((enhancer) => <Enhancer key={enhancer} card={enhancer} />)}
        </div>
      )}
      {sent_by !== NONE && !enhancers.length && (
        <p class="sender soft">
          From <span class={`name ${colour(sent_by)}`}>{object(sent_by)}</span>
        </p>
      )}
    </li>
  );
}
