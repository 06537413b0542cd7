// A fight in one line, which leaves the board in sight.

import { Face } from "../parts/Face.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { ForTheWin, Total } from "../stage/Fight.tsx";
import { type FightView, NONE } from "../wire.ts";
import { isAhead, verdict } from "../words/guidance.ts";
import { FightDice } from "./FightDice.tsx";

export function FightStrip({ fight }: { fight: FightView }) {
  return (
    <div class="fight-strip">
      <span class="fighting-side">
        {[fight.fighter, fight.helper].map((seat) => seat !== NONE && <Face key={seat} seat={seat} />)}
      </span>
      <Total value={fight.munchkin_strength} />
      <div class="verdict">
        <h2 class={`headline is-${isAhead(fight) ? "good" : "bad"}`} aria-live="polite">{verdict(fight).title}</h2>
        <FightDice odds={fight.odds!} />
      </div>
      <Total value={fight.monster_strength} foes />
      <span class="fighting-side">
        {fight.monsters.map(({ card, face }) => <TokenButton key={card} card={face} />)}
      </span>
      <ForTheWin seats={fight.would_win} />
    </div>
  );
}
