import { cardInfo, inPlay, litCards } from "../state/game.ts";
import { cornerFigure, kindOf, tint } from "../words/cardFace.ts";
import { signed } from "../words/phrases.ts";
import { classes } from "./classes.ts";
import { enlarges } from "./enlarges.ts";
import { Glyph } from "./Glyph.tsx";
import "./token.css";

/** A card shrunk to its glyph and its figure. */
export function Token({ card }: { card: number }) {
  const info = cardInfo(card);
  const held = inPlay(card);
  const corner = held?.bonus ? signed(held.bonus) : cornerFigure(info);
  return (
    <span class={classes("token", kindOf(info).look)} style={{ "--tint": tint(info) }}>
      <Glyph name={info.icon || kindOf(info).glyph} inked />
      {corner && <span class="num">{corner}</span>}
    </span>
  );
}

export function TokenButton({ card, named }: { card: number; named?: boolean }) {
  const { name, kind } = cardInfo(card);
  const lit = litCards.value.has(card);
  const held = inPlay(card);
  const idle = kind === "item" && held && !(held.equipped && held.usable);
  return (
    <button
      type="button"
      class={classes("token-button", lit && "playable", idle && "idle")}
      {...enlarges(card)}
    >
      <Token card={card} />
      <span class={named ? "token-name" : "unseen"}>{name}</span>
      <span class="unseen">{idle && ", carried"}{lit && ", playable"}</span>
    </button>
  );
}

export function CardChip({ card, changed }: { card: number; changed?: boolean }) {
  const info = cardInfo(card);
  return (
    <button
      type="button"
      class={classes(
        "chip",
        changed && "changed",
        changed === undefined && litCards.value.has(card) && "playable",
      )}
      {...enlarges(card)}
    >
      <Glyph name={info.icon || kindOf(info).glyph} />
      {info.name}
      {info.bonus > 0 && ` ${signed(info.bonus)}`}
    </button>
  );
}
