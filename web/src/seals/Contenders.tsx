// The seats in the order that the Seventh Seal puts them, each with the cards that make its bonus.

import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { TokenButton } from "../parts/Token.tsx";
import { isItem, view } from "../state/game.ts";
import { type InPlay, type SealsView, type SeatView } from "../wire.ts";
import { colour, signed, subject } from "../words/phrases.ts";
import "./contenders.css";

function counted({ play }: SeatView): InPlay[] {
  const inForce = (it: InPlay) => !isItem(it.card) || (it.equipped && it.usable);
  return play.filter((it) => it.bonus && inForce(play.find((host) => host.card === it.on) ?? it));
}

export function Contenders({ seals: { bonuses, leaders } }: { seals: SealsView }) {
  const { seats } = view.value;
  const rank = (seat: number) => leaders.includes(seat) ? 2 : seats[seat].dead ? 0 : 1;
  const ahead = (a: number, b: number) => rank(b) - rank(a) || bonuses[b] - bonuses[a];
  const order = seats.map((_, seat) => seat).toSorted(ahead);
  return (
    <ol class="contenders">
      {order.map((seat) => (
        <li key={seat} class={colour(seat)}>
          <span class="num place-number">
            {leaders.includes(seat)
              ? (
                <span role="img" aria-label="First">
                  <Glyph name="crown" inked />
                </span>
              )
              : 1 + order.filter((other) => ahead(seat, other) > 0).length}
          </span>
          <Face seat={seat} />
          <p>
            <span class="name">{subject(seat)}</span>
            <br />
            <span class="soft">{rank(seat) ? `Level ${seats[seat].level}` : "Dead: cannot win"}</span>
          </p>
          <span class="sources">
            {counted(seats[seat]).map(({ card }) => <TokenButton key={card} card={card} />)}
          </span>
          <span class="num bonus">{signed(bonuses[seat])}</span>
        </li>
      ))}
    </ol>
  );
}
