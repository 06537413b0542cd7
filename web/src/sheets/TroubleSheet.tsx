import { useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { LastSealWarning } from "../seals/LastSealWarning.tsx";
import { finish } from "../state/actions.ts";
import type { FullMove } from "../state/defaults.ts";
import { cardInfo, movesOf } from "../state/game.ts";
import { useOutlook } from "../state/outlook.ts";
import { closeSheet } from "../state/ui.ts";
import { consequence } from "../words/moveLabel.ts";
import { Picker } from "./Picker.tsx";

function Odds({ move }: { move: FullMove }) {
  const outlook = useOutlook(move);
  return <b class={outlook?.winning ? "good" : "bad"}>{consequence(outlook)}</b>;
}

export function TroubleSheet() {
  const moves = movesOf("trouble");
  const [card, setCard] = useState(moves[0].card);
  const withCard = (card: number) => moves.find((move) => move.card === card) ?? moves[0];
  const below = (
    <div class="buttons">
      <button type="button" class="button quiet" onClick={closeSheet}>Never mind</button>
      <button type="button" class="button yes" onClick={() => finish(withCard(card))}>Fight it!</button>
    </div>
  );
  return (
    <Sheet title="Look for trouble" glyph="monster-grasp" onClose={closeSheet} below={below}>
      <p class="prompt">Fight a monster from your hand, for its Level and its Treasure.</p>
      <LastSealWarning text={cardInfo(withCard(card).card).rules} />
      <Picker
        cards={moves.map((move) => move.card)}
        chosen={[withCard(card).card]}
        onToggle={setCard}
        note={(card) => <Odds move={withCard(card)} />}
      />
    </Sheet>
  );
}
