import { cardInfo, inPlay, litCards, movesWith } from "../state/game.ts";
import { NONE } from "../wire.ts";
import { cornerFigure, kindOf, tint } from "../words/cardFace.ts";
import { signed } from "../words/phrases.ts";
import { classes } from "./classes.ts";
import { enlarges } from "./enlarges.ts";
import { Glyph } from "./Glyph.tsx";
import { bearerOf, bonusWithEnhancers, enhancersOn } from "./outfit.ts";
import "./token.css";

/** A Steed or Ship can be dropped only when that would help, so it is lit then too. */
export const isLit = (card: number): boolean =>
  [card, ...enhancersOn(card)].some((each) => litCards.value.has(each)) ||
  (["steed", "ship"].includes(cardInfo(card).kind) && movesWith(card).some((move) => move.kind === "discard"));

/** A card shrunk to its glyph and its figure. */
export function Token({ card }: { card: number }) {
  const info = cardInfo(card);
  const bonus = bonusWithEnhancers(card);
  const enhanced = enhancersOn(card).length > 0;
  const [held, bearer] = [inPlay(card), bearerOf(card)];
  // A bonus that the card's own rules cancel is +0, not the printed figure.
  const inForce = enhanced || (held?.equipped && held.usable);
  const corner = bonus || (inForce && info.bonus) ? signed(bonus) : cornerFigure(info);
  return (
    <span class={classes("token", kindOf(info).look)} style={{ "--tint": tint(info) }}>
      <Glyph name={info.icon || kindOf(info).glyph} inked />
      {corner && <span class={classes("num", enhanced && "enhanced")}>{corner}</span>}
      {bearer !== NONE && (
        <span class="bearer">
          <Glyph name={cardInfo(bearer).icon || kindOf(cardInfo(bearer)).glyph} />
        </span>
      )}
      {enhanced && (
        <span class="anvil">
          <Glyph name="anvil" />
        </span>
      )}
    </span>
  );
}

export function TokenButton({ card, named }: { card: number; named?: boolean }) {
  const { name, kind } = cardInfo(card);
  const lit = isLit(card);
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
      <span class="unseen">
        {enhancersOn(card).map((each) => `, with ${cardInfo(each).name}`)}
        {bearerOf(card) !== NONE && `, held by ${cardInfo(bearerOf(card)).name}`}
        {idle && ", carried"}
        {lit && ", playable"}
      </span>
    </button>
  );
}

export function CardChip({ card, changed }: { card: number; changed?: boolean }) {
  const info = cardInfo(card);
  const enhanced = enhancersOn(card).length > 0;
  const bonus = enhanced ? bonusWithEnhancers(card) : info.bonus;
  return (
    <button
      type="button"
      class={classes(
        "chip",
        changed && "changed",
        changed === undefined && isLit(card) && "playable",
      )}
      {...enlarges(card)}
    >
      <Glyph name={info.icon || kindOf(info).glyph} />
      {info.name}
      {bonus !== 0 && ` ${signed(bonus)}`}
      {enhanced && <Glyph name="anvil" />}
    </button>
  );
}
