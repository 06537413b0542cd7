// The workshop's first screen: ways to start a pack, and the author's packs.

import { useState } from "preact/hooks";
import { PrintedFace } from "../parts/Card.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Credits } from "../parts/HowToPlay.tsx";
import { visit } from "../state/route.ts";
import { author } from "../state/stored.ts";
import type { DraftCard, ImportResult, NewPack, PackList, PackSummary, SavedPack } from "../wire.ts";
import { count } from "../words/phrases.ts";
import { attempt, call, packApi, packPath } from "./api.ts";
import { faceOf, toolkit } from "./forms.ts";
import { Frame, Link, useLoaded } from "./Frame.tsx";
import { FileButton, Importer, lastImport } from "./importing.tsx";
import { KeySheet } from "./KeySheet.tsx";
import "./shelf.css";

const create = (pack: NewPack) => call<SavedPack>("POST", "workshop/packs", pack);

async function takeIn({ document, faults, notes }: ImportResult): Promise<void> {
  const { id } = await create({ document });
  const outcome = `Brought in ${count(document.cards.length, "card")}.`;
  lastImport.value = { pack: id, outcome, faults, notes };
  visit(packPath(id, "about"));
}

function StartSheet({ onClose }: { onClose: () => void }) {
  const [busy, setBusy] = useState(false);
  const empty = (game: "cards" | "quest") => ({ document: { name: "My Pack", about: "", game, cards: [] } });
  const starts: [string, string, NewPack][] = [
    ["A small example", "A few cards to change. Start here.", { copy: "example" }],
    ["An empty pack", "For the card game", empty("cards")],
    ["An empty pack for Quest", "For the board game", empty("quest")],
    ...toolkit.peek()!.shipped.map(({ name, title, text }): [string, string, NewPack] => [
      `A copy of ${title}`,
      text,
      { copy: name },
    ]),
  ];
  async function start(pack: NewPack): Promise<void> {
    setBusy(true);
    const saved = await attempt(create(pack));
    setBusy(false);
    if (saved) visit(packPath(saved.id, saved.document.cards[0]?.id ?? "about"));
  }
  return (
    <Sheet title="Start from…" glyph="quill-ink" onClose={onClose}>
      <div class="starts">
        {starts.map(([title, text, pack]) => (
          <button key={title} type="button" class="pick" disabled={busy} onClick={() => start(pack)}>
            {title} <small>{text}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}

function DeleteSheet({ pack, onClose }: { pack: PackSummary; onClose: () => void }) {
  const remove = () => attempt(call("DELETE", packApi(pack.id)).then(onClose));
  const below = (
    <div class="buttons">
      <button type="button" class="button" data-start onClick={onClose}>Keep it</button>
      <button type="button" class="button risky" onClick={remove}>Delete for good</button>
    </div>
  );
  return (
    <Sheet title="Delete this pack?" glyph="trash-can" onClose={onClose} below={below}>
      <p class="prompt">
        “{pack.name}” and its {count(pack.cards, "card")} cannot be brought back. Games that use it go on.
      </p>
    </Sheet>
  );
}

function PackTile({ pack, onDelete }: { pack: PackSummary; onDelete: () => void }) {
  const changed = new Date(pack.changed_at * 1000).toLocaleDateString("en", { month: "short", day: "numeric" });
  return (
    <li class="pack-tile paper">
      <Link to={packPath(pack.id)}>
        <span class="fan">
          {["monster", "curse", "item"].map((look, at) => (
            <span key={look} class={`emblem ${look}`}>
              <Glyph name={pack.icons[at] ?? "sparkles"} inked />
            </span>
          ))}
        </span>
        <span>
          <b class="num">{pack.name || "Unnamed pack"}</b>
          <small>{count(pack.cards, "card")}{pack.game === "quest" && " for Quest"} · {changed}</small>
        </span>
      </Link>
      <button type="button" class="button square" aria-label={`Delete ${pack.name}`} onClick={onDelete}>
        <Glyph name="trash-can" />
      </button>
    </li>
  );
}

const SAMPLE = [
  ["Name", "Type", "Level", "Treasures", "Bonus", "Gold", "Rules", "Bad Stuff"],
  ["Toll Troll", "Monster", "6", "2", "", "", "+3 against Elves.", "Lose 1 level."],
  ["Stout Umbrella", "Item", "", "", "2", "400", "", ""],
  ["Hiccups", "Curse", "", "", "", "", "Lose 1 level.", ""],
  ["Hot Soup", "One-shot", "", "", "", "100", "+3 to either side.", ""],
];
const SHOWN: DraftCard[] = [
  { id: 0, table: "curse", values: { name: "Hiccups", rules: "Lose 1 level.", icon: "lips" } },
  { id: 1, table: "monster", values: { name: "Toll Troll", level: 6, treasures: 2, rules: "+3 against Elves.", icon: "troll" } },
  { id: 2, table: "item", values: { name: "Stout Umbrella", bonus: 2, gold: 400, icon: "umbrella" } },
];
const SAMPLE_FILE = `data:text/csv,${encodeURIComponent(SAMPLE.map((row) => row.join(",")).join("\r\n"))}`;

export function Shelf() {
  const [sheet, setSheet] = useState<"start" | "key" | PackSummary | null>(null);
  const list = useLoaded(() => call<PackList>("GET", "workshop/packs"), [sheet === null, author.value.token]);
  const close = () => setSheet(null);
  const key = (
    <button type="button" class="button slim quiet" onClick={() => setSheet("key")}>
      <Glyph name="key" />My key
    </button>
  );
  return (
    <Frame title="Workshop" bar={key}>
      <div class="shelf">
        <section class="way-in paper">
          <h2>Have a spreadsheet?</h2>
          <p>Drop it on this page: Excel, LibreOffice or CSV, a row for each card. Messy is fine.</p>
          <table aria-label="An example">
            {SAMPLE.map((row, at) => (
              <tr key={at}>{row.map((cell, column) => at ? <td key={column}>{cell}</td> : <th key={cell}>{cell}</th>)}</tr>
            ))}
          </table>
          <p>Try any card against bots at a click. Then balance the pack, print it, or deal it to your friends.</p>
          <div class="buttons wrapping">
            <FileButton look="button hot">
              <Glyph name="open-folder" />Choose files
            </FileButton>
            <a class="button" href={SAMPLE_FILE} download="my-cards.csv">Get a sheet to fill in</a>
          </div>
        </section>
        <section class="way-in paper">
          <h2>Or just write cards</h2>
          <p>Say in plain English what a card does, and it does it. The editor finishes your sentences.</p>
          <div class="samples" aria-hidden="true">
            {SHOWN.map((card) => (
              <div key={card.id} class="card">
                <PrintedFace info={faceOf(card)!} />
              </div>
            ))}
          </div>
          <div class="buttons">
            <button type="button" class="button yes" onClick={() => setSheet("start")}>
              <Glyph name="quill-ink" />New pack
            </button>
          </div>
        </section>
        {typeof list === "string" && <p class="panel my-packs" role="alert">{list}</p>}
        {typeof list === "object" && list.packs.length > 0 && (
          <section class="panel my-packs">
            <h2>My packs <small>{list.packs.length} of {toolkit.peek()!.most_packs}</small></h2>
            <ul>{list.packs.map((pack) => <PackTile key={pack.id} pack={pack} onDelete={() => setSheet(pack)} />)}</ul>
          </section>
        )}
        <Credits />
      </div>
      {sheet === "start" && <StartSheet onClose={close} />}
      {sheet === "key" && <KeySheet onClose={close} />}
      {sheet && typeof sheet === "object" && <DeleteSheet pack={sheet} onClose={close} />}
      <Importer take={takeIn} />
    </Frame>
  );
}
