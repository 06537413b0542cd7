import { useEffect } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Key } from "../quest/onDemand.ts";
import { together } from "../state/company.ts";
import { view } from "../state/game.ts";
import { amongFriends, lines } from "../state/room.ts";
import { markRead } from "../state/talk.ts";
import { closeSheet, compact, openSheet } from "../state/ui.ts";
import { SayBox } from "../table/Chat.tsx";
import { Log } from "../table/Log.tsx";
import { Piles } from "../table/Piles.tsx";
import { PauseButton, RulesButton } from "../table/Tools.tsx";

export function LogSheet() {
  useEffect(() => void markRead(), [lines.value]);
  const turn = view.value.turn_number;
  const below = (
    <>
      {amongFriends.value && <SayBox onTaunt={closeSheet} />}
      <div class={together.value ? "buttons wrapping" : "buttons"}>
        <button type="button" class="button quiet" onClick={() => openSheet({ kind: "settings" })}>
          <Glyph name="cog" />Settings
        </button>
        {together.value && <PauseButton />}
        <RulesButton />
        <button type="button" class="button" onClick={closeSheet}>Back to the game</button>
      </div>
    </>
  );
  return (
    <Sheet
      title={turn ? `The story, to turn ${turn}` : "The story"}
      glyph="scroll-unfurled"
      onClose={closeSheet}
      below={below}
    >
      {(compact.value || view.value.board) && <Piles />}
      {compact.value && view.value.board && (
        <details>
          <summary>Key to the board</summary>
          <Key />
        </details>
      )}
      <Log />
    </Sheet>
  );
}
