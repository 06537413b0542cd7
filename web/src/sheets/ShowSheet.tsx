import { useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { mySeat, rivals } from "../state/game.ts";
import { actAside } from "../state/link.ts";
import { closeSheet } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { count, shortName } from "../words/phrases.ts";
import { SeatChoices } from "./SeatChoices.tsx";

export function ShowSheet({ first }: { first: number }) {
  const [seat, setSeat] = useState(first);
  const show = async () => await actAside({ aside: "show", seat }) && closeSheet();
  const below = (
    <div class="buttons">
      <button type="button" class="button quiet" onClick={closeSheet}>Never mind</button>
      <button type="button" class="button hot" onClick={show}>
        Show {seat === NONE ? "everyone" : shortName(seat)}
      </button>
    </div>
  );
  return (
    <Sheet title="Show your hand" glyph="eye-target" onClose={closeSheet} below={below}>
      <SeatChoices legend="To whom?" seats={[...rivals.value, NONE]} value={seat} onChange={setSeat} />
      <p class="prompt">
        They see the {count(mySeat.value.hand.length, "card")}{" "}
        that you hold now, and the table is told who looked.
      </p>
    </Sheet>
  );
}
