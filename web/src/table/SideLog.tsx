import type { ComponentChildren } from "preact";
import { HintButton, HintNote } from "../hints/Hint.tsx";
import { together } from "../state/company.ts";
import { view } from "../state/game.ts";
import { amongFriends } from "../state/room.ts";
import { sheet } from "../state/ui.ts";
import { SayBox } from "./Chat.tsx";
import { Log } from "./Log.tsx";
import { PauseButton, SpeedButton, UndoButton } from "./Tools.tsx";

/** The log and the chat on a wide screen. The `children` go beside its heading. */
export function SideLog({ children }: { children?: ComponentChildren }) {
  const turn = view.value.turn_number;
  return (
    <section class="side-log panel" aria-label="The story so far">
      <header>
        <h2>{turn ? `Turn ${turn}` : "Log"}</h2>
        {children}
      </header>
      <Log recent />
      {sheet.value?.kind !== "question" && <HintNote />}
      <div class="log-tools">
        <HintButton />
        <UndoButton />
        {together.value && <PauseButton />}
        <SpeedButton />
      </div>
      {amongFriends.value && <SayBox />}
    </section>
  );
}
