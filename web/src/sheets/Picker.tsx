// Ways to pick cards: as cards, or as small tiles.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CardFace } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { goldIn, hostOf } from "../parts/outfit.ts";
import { Token } from "../parts/Token.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { toggled } from "../state/actions.ts";
import type { FullMove } from "../state/defaults.ts";
import { cardInfo, faceOf, inPlay, isItem, me, ownerOf } from "../state/game.ts";
import { useOutlook } from "../state/outlook.ts";
import { zoom } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { isRetinue } from "../words/cardFace.ts";
import { capital, count, figure, whose } from "../words/phrases.ts";
import "./picker.css";

interface Props {
  cards: number[];
  chosen: number[];
  onToggle: (card: number) => void;
  note?: (card: number) => ComponentChildren;
  /** Tiles wrap; a strip of them scrolls sideways. */
  look?: "cards" | "tiles" | "strip";
}

export function placeOf(card: number): string {
  const owner = ownerOf(card);
  const held = inPlay(card);
  if (owner === NONE) return "";
  if (owner !== me.value) return capital(whose(owner));
  if (!held) return "In hand";
  if (hostOf(card) !== NONE) return `On ${cardInfo(hostOf(card)).name}`;
  if (!isItem(card) || isRetinue(cardInfo(card))) return "In play";
  return held.equipped && cardInfo(card).kind === "item" ? "Equipped" : "Carried";
}

export const goldNote = (card: number) => `${figure(goldIn(card))} gold`;

export function Picker({ cards, chosen, onToggle, note = placeOf, look = "cards" }: Props) {
  return (
    <ul class={classes("picker", look)}>
      {cards.map((card) => {
        const { name } = cardInfo(faceOf(card));
        return (
          <li key={card}>
            <button
              type="button"
              class="pick"
              data-pick={card}
              aria-pressed={chosen.includes(card)}
              onClick={() => onToggle(card)}
            >
              {look === "cards"
                ? (
                  <span class="card">
                    <CardFace card={faceOf(card)} />
                  </span>
                )
                : (
                  <>
                    <Token card={card} />
                    <span class="token-name">{name}</span>
                  </>
                )}
              <small>{note(card)}</small>
            </button>
            <button type="button" class="enlarge" aria-label={`Read ${name}`} onClick={() => zoom(card)}>
              <Glyph name="magnifying-glass" />
              {look !== "cards" && "Read"}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export const goldOf = (cards: number[]) => cards.reduce((sum, card) => sum + goldIn(card), 0);

/** A selection for a move with a `pick`, and what the table makes of it. */
export function useSelection(listed: FullMove, start: number[] = []) {
  const pick = listed.pick!;
  const [wanted, setWanted] = useState(pick.least === pick.cards.length ? pick.cards : start);
  const chosen = wanted.filter((card) => pick.cards.includes(card));
  const move = { ...listed, cards: chosen };
  const counted = chosen.length >= pick.least && chosen.length <= pick.most;
  const outlook = useOutlook(counted ? move : null);

  function onToggle(card: number): void {
    const next = toggled(chosen, card);
    // At the limit, the oldest choice gives way.
    setWanted(next.slice(Math.max(0, next.length - pick.most)));
  }

  const range = pick.least === pick.most
    ? count(pick.most, "card")
    : `${pick.least ? `${pick.least} to` : "up to"} ${count(pick.most, "card")}`;
  return {
    move,
    outlook,
    ready: counted && !outlook?.refusal,
    choose: setWanted,
    picker: { cards: pick.cards, chosen, onToggle },
    progress: pick.gold
      ? `${figure(goldOf(chosen))} of ${figure(pick.gold)} gold`
      : `Pick ${range}: ${chosen.length} picked`,
  };
}

export function Progress({ selection }: { selection: ReturnType<typeof useSelection> }) {
  const refusal = selection.move.cards.length > 0 && selection.outlook?.refusal;
  return (
    <p class={classes("progress", refusal && "refused")} role="status">
      {refusal ? <Keywords text={refusal} /> : selection.progress}
    </p>
  );
}
