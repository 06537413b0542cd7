// An open sheet shuts out the table, but among people the game goes on. This is what must not be missed.

import { canWait } from "../stage/actions.ts";
import { WaitButton } from "../stage/Controls.tsx";
import { Ring } from "../stage/Ring.tsx";
import { inGame, together } from "../state/company.ts";
import { latest } from "../state/game.ts";
import { holding } from "../state/hold.ts";
import { sharedClock } from "../state/time.ts";
import { ifNobodyActs, waitingOn, whyNeeded, whyStopped } from "../words/guidance.ts";
import { Announcer } from "./Announcer.tsx";
import { MyClock } from "./MyClock.tsx";

function Strip() {
  const clock = sharedClock();
  const text = whyNeeded() || whyStopped() || (clock ? `Then ${ifNobodyActs()}.` : waitingOn());
  return (
    <div class={latest.value.needed ? "meanwhile panel needed" : "meanwhile panel"}>
      {clock && <Ring clock={clock} silent />}
      <p>{text}</p>
      <MyClock />
      {canWait() && (clock || holding.value) && <WaitButton slim />}
    </div>
  );
}

export function Meanwhile() {
  return (
    <>
      {together.value && inGame.value && <Strip />}
      <Announcer />
    </>
  );
}
