// A fight's dice: how many each side has and the odds that they give, and then how they fell.

import { Die } from "../parts/Die.tsx";
import type { Odds } from "../wire.ts";
import { NONE } from "../wire.ts";
import { signed } from "../words/phrases.ts";
import "./fightDice.css";

function Handful({ odds, foes }: { odds: Odds; foes?: boolean }) {
  const rolled = odds.rolled.filter((die) => (die.monster !== NONE) === !!foes);
  const count = foes ? odds.monster_dice : odds.munchkin_dice;
  const dice = odds.rolled.length ? rolled : Array.from({ length: count }, () => ({ pips: 0, bonus: 0 }));
  return (
    <span class={foes ? "handful foes" : "handful"} role="group" aria-label={foes ? "Monsters’ dice" : "Players’ dice"}>
      {dice.map(({ pips, bonus }, at) => (
        <span class="tumbling" key={`${at} ${pips}`}>
          <Die face={pips} />
          {bonus !== 0 && <b>{signed(bonus)}</b>}
        </span>
      ))}
      {!dice.length && <span class="soft">No dice</span>}
    </span>
  );
}

export function FightDice({ odds }: { odds: Odds }) {
  return (
    <div class="fight-dice">
      <Handful odds={odds} />
      {odds.rolled.length
        ? <span class="soft">against</span>
        : <span class="odds-bar" style={{ "--chance": odds.chance }} />}
      <Handful odds={odds} foes />
    </div>
  );
}
