// A card that could end the game says so before it is played.

import { me, view } from "../state/game.ts";
import { lastSealWarning, mayOpenTheLast } from "../words/seals.ts";

/** `text` is the rules that are about to be used. */
export function LastSealWarning({ text }: { text: string }) {
  const { seals } = view.value;
  if (!seals || !mayOpenTheLast(text, seals)) return null;
  return (
    <p class={`reason last-seal ${seals.leaders.includes(me.value) ? "mine" : ""}`} role="note">
      {lastSealWarning(seals)}
    </p>
  );
}
