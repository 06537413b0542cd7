// An open sheet shuts out the table, but among people the game goes on. This is what must not be missed.

import { LostLink } from "../lobby/LostLink.tsx";
import { canWait } from "../stage/actions.ts";
import { WaitButton } from "../stage/Controls.tsx";
import { Ring } from "../stage/Ring.tsx";
import { inGame, together } from "../state/company.ts";
import { latest, me, view } from "../state/game.ts";
import { holding } from "../state/hold.ts";
import { sharedClock } from "../state/time.ts";
import { ifNobodyActs, waitingOn, whyNeeded, whyStopped } from "../words/guidance.ts";
import { Announcer } from "./Announcer.tsx";
import { MyClock } from "./MyClock.tsx";

function Strip() {
  const clock = sharedClock();
  const { offers } = view.value;
  const asking = offers.length > 0 &&
    offers.every((offer) => offer.by === me.value && offer.kind !== "trade");
  const text = (asking && !latest.value.proposal && !whyStopped() && waitingOn()) || whyNeeded() ||
    whyStopped() || (clock ? `Then ${ifNobodyActs()}.` : waitingOn());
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
      <LostLink />
      <Announcer />
    </>
  );
}
