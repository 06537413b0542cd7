import { Sheet } from "../parts/Dialog.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { finish } from "../state/actions.ts";
import type { FullMove } from "../state/defaults.ts";
import { cardInfo, faceOf } from "../state/game.ts";
import { closeSheet } from "../state/ui.ts";
import { consequence, moveLabel } from "../words/moveLabel.ts";
import { Picker, Progress, useSelection } from "./Picker.tsx";

/** The cards to discard for an ability. */
export function PaySheet({ move }: { move: FullMove }) {
  const card = cardInfo(faceOf(move.card));
  const ability = card.abilities[move.ability - 1];
  const selection = useSelection(move);
  const result = consequence(selection.outlook);
  const below = (
    <>
      <Progress selection={selection} />
      <div class="buttons">
        <button type="button" class="button quiet" onClick={closeSheet}>Never mind</button>
        <button
          type="button"
          class="button yes move"
          disabled={!selection.ready}
          onClick={() => finish(selection.move)}
        >
          <span>{moveLabel(move)}{result && <small>{result}</small>}</span>
        </button>
      </div>
    </>
  );
  return (
    <Sheet title={ability?.name || card.name} glyph={card.icon} onClose={closeSheet} below={below}>
      <p class="prompt">
        <Keywords text={ability?.text ?? card.rules} />
      </p>
      <Picker {...selection.picker} />
    </Sheet>
  );
}
