// The cards that authors have brought to a table, for everyone there to read.

import { useState } from "preact/hooks";
import { PrintedFace } from "../parts/Card.tsx";
import { fullCard } from "../state/defaults.ts";
import { tablePath } from "../state/route.ts";
import type { Galleries, Gallery } from "../wire.ts";
import { call } from "./api.ts";
import { BackArrow, Frame, useLoaded, Waiting } from "./Frame.tsx";

const AT_ONCE = 60;

function Pack({ pack, cards }: Gallery) {
  const [most, setMost] = useState(AT_ONCE);
  return (
    <section class="gallery">
      <h2>
        {pack.title} <small>{pack.text}. {pack.about}</small>
      </h2>
      {cards.slice(0, most).map((card) => (
        <div key={card.name} class="card whole">
          <PrintedFace info={fullCard(card)} whole epic="ready" />
        </div>
      ))}
      {cards.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + 2 * AT_ONCE)}>Show more</button>
      )}
    </section>
  );
}

export function TableCards({ table }: { table: string }) {
  const found = useLoaded(() => call<Galleries>("GET", `tables/${table}/cards`));
  if (typeof found !== "object") return <Waiting reason={found} />;
  const back = (
    <a class="button quiet square" href={tablePath(table)} aria-label="Back to the table">
      <BackArrow />
    </a>
  );
  return (
    <Frame title="Home-made cards" back={back}>
      {found.packs.map((each) => <Pack key={each.pack.name} {...each} />)}
      {!found.packs.length && <p class="paper waiting prompt">This table has only the server’s own packs.</p>}
    </Frame>
  );
}
