// Every seat, with its hand face up.

import { Card } from "../parts/Card.tsx";
import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Stat } from "../parts/Stat.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { Vitals } from "../quest/Vitals.tsx";
import { view } from "../state/game.ts";
import { openSheet } from "../state/ui.ts";
import { colour, fullName, kin } from "../words/phrases.ts";

function OpenSeat({ seat }: { seat: number }) {
  const { seats, turn, phase, winners } = view.value;
  const { hand, play, strength, dead } = seats[seat];
  const mark = winners.includes(seat)
    ? { glyph: "crown", label: "Winner" }
    : turn === seat && phase !== "layout" && phase !== "over" && { glyph: "boot-kick", label: "Their turn" };
  return (
    <li class={classes("open-seat panel", colour(seat), mark && "marked")}>
      <div class="who">
        <Face seat={seat} level />
        <div>
          <h2>
            <button type="button" class="name" onClick={() => openSheet({ kind: "seat", seat })}>
              {fullName(seat)}
            </button>
          </h2>
          <p class="soft">{dead ? "Dead" : kin(seat)}</p>
        </div>
        <Stat glyph="crossed-swords" label="Strength" value={strength} />
      </div>
      <Vitals seat={seat} />
      <div class="laid" role="group" aria-label={`${fullName(seat)}: in play`}>
        {play.map(({ card }) => <TokenButton key={card} card={card} />)}
        {!play.length && <span class="soft">Nothing in play</span>}
      </div>
      <div class="held" role="group" aria-label={`${fullName(seat)}: hand`}>
        {hand.map((card) => <Card key={card} card={card} />)}
        {!hand.length && <span class="soft">An empty hand</span>}
      </div>
      {mark && (
        <span class="turn-mark badge" role="img" aria-label={mark.label}>
          <Glyph name={mark.glyph} />
        </span>
      )}
    </li>
  );
}

export function Hands() {
  return (
    <ul class="open-seats" aria-label="Players">
      {view.value.seats.map((_, seat) => <OpenSeat key={seat} seat={seat} />)}
    </ul>
  );
}
