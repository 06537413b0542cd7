// A card, enlarged, with a button for each thing that can be done with it.

import { WholeCard } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { bearerOf, bonusWithEnhancers, enhancersOn, hostOf, loadOf, ranksUsed } from "../parts/outfit.ts";
import { CardChip, isLit, Token } from "../parts/Token.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { LastSealWarning } from "../seals/LastSealWarning.tsx";
import { begin } from "../state/actions.ts";
import { inGame } from "../state/company.ts";
import type { FullMove } from "../state/defaults.ts";
import {
  cardInfo,
  faceOf,
  inPlay,
  latest,
  me,
  moveOf,
  movesOf,
  movesWith,
  ownerOf,
  view,
} from "../state/game.ts";
import { useOutlook } from "../state/outlook.ts";
import { openSheet, zoomed } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { isRetinue } from "../words/cardFace.ts";
import { consequence, forfeits, moveLabel } from "../words/moveLabel.ts";
import { capital, count, signed, whose } from "../words/phrases.ts";
import "./cardSheet.css";
import { movable } from "./CorrectionSheet.tsx";

function isMinor(move: FullMove): boolean {
  const laidDown = move.kind === "play" && !move.ability && cardInfo(move.card).kind === "one_shot";
  const ownGoal = move.seat === me.value && cardInfo(move.card).kind === "curse";
  if (move.kind === "discard" && ["steed", "ship"].includes(cardInfo(move.card).kind)) return false;
  return laidDown || ownGoal || ["discard", "unequip", "entrust", "drop"].includes(move.kind);
}

/** `from` is the open card. The button pictures the other card in the move, if there is one. */
function MoveButton({ move, from, alone }: { move: FullMove; from: number; alone?: boolean }) {
  const outlook = useOutlook(move.pick ? null : move);
  const result = [consequence(outlook), forfeits(move, outlook)].filter(Boolean).join(". ");
  const other = [move.partner, move.card, move.on].find((card) => card !== NONE && card !== from);
  return (
    <button
      type="button"
      class={classes("button slim move", isMinor(move) ? "quiet" : alone && "yes")}
      onClick={() => begin(move)}
    >
      {move.seat !== NONE && <Face seat={move.seat} />}
      {move.seat === NONE && other !== undefined && (
        <span aria-hidden="true">
          <Token card={faceOf(other)} />
        </span>
      )}
      <span>
        {move.card === from ? moveLabel(move) : `Hand over ${cardInfo(move.card).name}`}
        {move.pick && "…"}
        {(result || move.seat !== NONE) && (
          <small>{result || `Level ${view.value.seats[move.seat].level}`}</small>
        )}
      </span>
    </button>
  );
}

function whereabouts(card: number): string {
  const [held, { kind }, owner] = [inPlay(card), cardInfo(card), ownerOf(card)];
  if (kind === "power" && owner !== NONE) {
    const ranks = count(view.value.seats[owner].level, "rank");
    return capital(`${whose(owner)} Level allows ${ranks} of Powers, with ${ranksUsed(owner)} in use.`);
  }
  if (!held || kind !== "item") return "";
  const state = !held.usable
    ? "carried, and of no use"
    : held.equipped
    ? `equipped, for ${signed(bonusWithEnhancers(card))}`
    : "carried";
  return capital(`${whose(owner)} Item: ${state}.`);
}

/** The cards in play that go with this one. */
function Company({ card }: { card: number }) {
  const rows: [string, number[]][] = [
    ["Enhanced by", enhancersOn(card)],
    ["Played on", [hostOf(card)]],
    ["Holds", [isRetinue(cardInfo(card)) ? loadOf(card) : NONE]],
    ["Held by", [bearerOf(card)]],
  ];
  return rows.filter(([, cards]) => cards.some((each) => each !== NONE)).map(([label, cards]) => (
    <p key={label} class="company">
      <span class="soft">{label}</span>
      {cards.map((each) => <CardChip key={each} card={each} />)}
    </p>
  ));
}

export function CardSheet({ card }: { card: number }) {
  const info = cardInfo(faceOf(card));
  const moves = movesWith(card).toSorted((a, b) => Number(isMinor(a)) - Number(isMinor(b)));
  const groups = [...Map.groupBy(moves, (move) => move.ability)];
  const reason = !isLit(card) && latest.value.reasons[card];
  const sells = movesOf("sell", "buy")[0]?.pick?.cards.includes(card);
  const owner = ownerOf(card);
  const trades = owner !== me.value && view.value.moves.some((move) => move.terms?.taking?.includes(card));
  const close = () => zoomed.value = NONE;
  return (
    <Dialog label={info.name} look="card-sheet" onClose={close}>
      <WholeCard card={faceOf(card)} keywords />
      <div
        class="card-moves"
        role="group"
        aria-label="Choices"
        aria-describedby="open-card"
        tabIndex={-1}
        data-start
      >
        <div class="move-list">
          {whereabouts(card) && (
            <p class="soft">
              <Keywords text={whereabouts(card)} />
            </p>
          )}
          <Company card={card} />
          {reason && (
            <p class="reason">
              <Keywords text={reason} />
            </p>
          )}
          {moves.some((move) => !isMinor(move)) && <LastSealWarning text={info.rules} />}
          {movesOf("entrust").filter((move) => move.on === card).map((move) => (
            <MoveButton key={move.card} move={move} from={card} />
          ))}
          {groups.map(([ability, group]) => (
            <div
              key={ability}
              class={classes("move-group", group.every((move) => move.seat !== NONE) && "paired")}
            >
              {ability > 0 && info.abilities.length > 1 && <p>{info.abilities[ability - 1].text}</p>}
              {group.map((move) => (
                <MoveButton
                  key={JSON.stringify(move)}
                  move={move}
                  from={card}
                  alone={moves.filter((it) => !isMinor(it)).length === 1}
                />
              ))}
            </div>
          ))}
          {sells && (
            <button
              type="button"
              class="button slim quiet"
              onClick={() => openSheet({ kind: "sell" })}
            >
              <Glyph name="two-coins" />{moveOf("buy") ? "Buy a Level…" : "Sell Items…"}
            </button>
          )}
          {trades && (
            <button
              type="button"
              class="button slim quiet"
              onClick={() => openSheet({ kind: "trade", seat: owner })}
            >
              <Glyph name="card-exchange" />Trade…
            </button>
          )}
        </div>
        <div class="card-exits">
          {inGame.value && movable().includes(card) && (
            <button
              type="button"
              class="button slim quiet"
              onClick={() => openSheet({ kind: "correct", card })}
            >
              <Glyph name="gavel" />Correct…
            </button>
          )}
          <button type="button" class="button slim quiet" onClick={close}>Close</button>
        </div>
      </div>
    </Dialog>
  );
}
