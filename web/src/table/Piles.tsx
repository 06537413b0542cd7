import { type Back, Card, CardBack } from "../parts/Card.tsx";
import { view } from "../state/game.ts";
import { NONE, type PileView } from "../wire.ts";
import "./piles.css";

function Pile({ pile, deck, title }: { pile: PileView; deck: Back; title: string }) {
  return (
    <section class="pile">
      <h2>{title}</h2>
      <figure data-anchor={deck}>
        <CardBack back={deck} />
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
  const { board, doors, treasures } = view.value;
  return (
    <div class="piles">
      {board && <Pile pile={board.monster_deck} deck="monster" title="Monsters" />}
      <Pile pile={doors} deck="door" title={board ? "DxM" : "Doors"} />
      <Pile pile={treasures} deck="treasure" title="Treasures" />
    </div>
  );
}
