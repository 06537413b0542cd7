import { Card, CardBack } from "../parts/Card.tsx";
import { view } from "../state/game.ts";
import { NONE, type PileView } from "../wire.ts";
import "./piles.css";

function Pile({ pile, treasure }: { pile: PileView; treasure: boolean }) {
  const deck = treasure ? "treasure" : "door";
  return (
    <section class="pile">
      <h2>{treasure ? "Treasures" : "Doors"}</h2>
      <figure data-anchor={deck}>
        <CardBack treasure={treasure} />
        <figcaption>
          <span class="count">{pile.deck}</span> Deck
        </figcaption>
      </figure>
      <figure data-anchor={`${deck} discards`}>
        {pile.top === NONE ? <span class="gap" /> : <Card card={pile.top} />}
        <figcaption>
          <span class="count">{pile.discards}</span> Discards
        </figcaption>
      </figure>
    </section>
  );
}

export function Piles() {
  return (
    <div class="piles">
      <Pile pile={view.value.doors} treasure={false} />
      <Pile pile={view.value.treasures} treasure />
    </div>
  );
}
