// Lesser things that can be done now: abilities, selling, trading, offering help.

import { Glyph } from "../parts/Glyph.tsx";
import { Errands } from "../quest/onDemand.ts";
import { begin } from "../state/actions.ts";
import { paused } from "../state/company.ts";
import type { FullMove } from "../state/defaults.ts";
import { cardInfo, faceOf, moveOf, movesOf, view } from "../state/game.ts";
import { act } from "../state/link.ts";
import { openSheet, zoom } from "../state/ui.ts";
import { mayOpenTheLast } from "../words/seals.ts";

function Extra(props: { glyph: string; label: string; action?: string; lit?: boolean; onClick: () => void }) {
  return (
    <button
      type="button"
      class={`button slim ${props.lit ? "ability" : "quiet"}`}
      data-does={props.action}
      onClick={props.onClick}
    >
      <Glyph name={props.glyph} />
      {props.label}
    </button>
  );
}

/** One with a single use and a cost goes straight to paying. Any other opens its card, to read and aim it. */
function Ability({ moves }: { moves: FullMove[] }) {
  const [move] = moves;
  const card = cardInfo(faceOf(move.card));
  const ability = card.abilities[move.ability - 1];
  const deeds: Record<string, string> = {
    sacrifice: `Sacrifice ${card.name}`,
    steal: "Steal",
    steal_from_hand: "Steal",
    spare: "Be spared",
  };
  const label = ability?.name || deeds[ability?.does] ||
    (card.kind === "monster" ? "Another way out" : card.name);
  const { seals } = view.value;
  const fateful = seals && mayOpenTheLast(ability?.text ?? "", seals);
  const onClick = () => moves.length === 1 && move.pick && !fateful ? begin(move) : zoom(move.card);
  return <Extra glyph={card.icon} label={label} action={`use ${move.card}`} lit onClick={onClick} />;
}

export function Extras() {
  if (paused.value) return null;
  // A room's Deal is among the errands.
  const uses = movesOf("use").filter((move) => cardInfo(move.card).kind !== "room");
  // Abilities of one card that share a name share a button.
  const abilities = Map.groupBy(
    uses,
    ({ card, ability }) => `${card} ${cardInfo(faceOf(card)).abilities[ability - 1]?.name || ability}`,
  );
  const [leave, object] = [moveOf("leave"), moveOf("object")];
  const burdens = movesOf("discard").filter(({ card }) => ["steed", "ship"].includes(cardInfo(card).kind));
  const { question, offers } = view.value;
  const calm = question?.kind === "turn" || question?.kind === "charity";
  const offering = offers.some((offer) => offer.kind === "help" && offer.by === view.value.seat);
  const buttons = (
    <>
      {[...abilities].map(([key, moves]) => <Ability key={key} moves={moves} />)}
      {burdens.map(({ card }) => (
        <Extra
          key={card}
          glyph="run"
          label={`Drop ${cardInfo(card).name}`}
          lit
          onClick={() => zoom(card)}
        />
      ))}
      {moveOf("offer") && (
        <Extra
          glyph="shaking-hands"
          action="offer"
          label={offering ? "Your offer" : "Offer help"}
          onClick={() => openSheet({ kind: "help" })}
        />
      )}
      {leave && <Extra glyph="exit-door" label="Leave the fight" action="leave" lit onClick={() => act(leave)} />}
      {object && <Extra glyph="run" label="Roll to run first" action="object" lit onClick={() => act(object)} />}
      {moveOf("sell") && (
        <Extra
          glyph="two-coins"
          label="Sell for a Level"
          action="sell"
          lit
          onClick={() => openSheet({ kind: "sell" })}
        />
      )}
      {calm && moveOf("trade") && (
        <Extra
          glyph="card-exchange"
          label="Trade"
          action="trade"
          onClick={() => openSheet({ kind: "trade" })}
        />
      )}
    </>
  );
  return <div class="extras">{view.value.board ? <Errands>{buttons}</Errands> : buttons}</div>;
}
