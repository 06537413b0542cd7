// What a turn can be spent on, besides walking. What cannot be done says why when it is asked.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { cardInfo, latest, litCards, me, moveOf, view } from "../state/game.ts";
import { act, preview } from "../state/link.ts";
import { compact, notify, openSheet, zoom } from "../state/ui.ts";
import type { Move } from "../wire.ts";
import { roomAt } from "../words/dungeon.ts";
import { myPlace, pileAt } from "./layout.ts";

interface Errand {
  label: string;
  glyph: string;
  /** What the table is asked about, if it cannot be done. */
  move: Move;
  run?: () => void;
}

function plain(kind: "search" | "rest" | "gather", label: string, glyph: string): Errand {
  const move = moveOf(kind);
  return { label, glyph, move: { kind }, run: move && (() => act(move)) };
}

function deal(): Errand[] {
  const { card } = roomAt(myPlace())!;
  if (!cardInfo(card).abilities.length) return [];
  const run = litCards.value.has(card) ? () => zoom(card) : undefined;
  return [{ label: "Deal", glyph: "shaking-hands", move: { kind: "use", card, ability: 1 }, run }];
}

function Button({ errand: { label, glyph, move, run } }: { errand: Errand }) {
  const [why, setWhy] = useState({ text: "", asOf: 0 });
  async function ask(): Promise<string> {
    const asOf = latest.value.number;
    const text = (await preview(move))?.refusal ?? "";
    setWhy({ text, asOf });
    return text;
  }
  return (
    <button
      type="button"
      class={classes("button slim", run ? "yes" : "quiet barred")}
      data-does={move.kind === "use" ? `use ${move.card}` : move.kind}
      aria-disabled={!run}
      title={!run && why.asOf === latest.value.number ? why.text : undefined}
      onPointerEnter={(event) => !run && event.pointerType === "mouse" && ask()}
      onClick={run ?? (async () => notify(await ask()))}
    >
      <Glyph name={glyph} />
      {label}
    </button>
  );
}

/** The `children` are the table's other small buttons. On a phone, what is barred goes after them. */
export function Errands({ children }: { children: ComponentChildren }) {
  const { question, turn, phase } = view.value;
  const errands: Errand[] = question?.kind !== "turn" || turn !== me.value || phase !== "move" && !moveOf("buy") ? [] : [
    plain("search", "Search", "magnifying-glass"),
    ...pileAt(myPlace()) ? [plain("gather", "Pick up", "swap-bag")] : [],
    ...deal(),
    plain("rest", "Rest", "night-sleep"),
    {
      label: "Buy a Level",
      glyph: "two-coins",
      move: { kind: "buy" },
      run: moveOf("buy") && (() => openSheet({ kind: "sell" })),
    },
  ];
  const buttons = (last: boolean) =>
    errands.filter(({ run }) => (compact.value && !run) === last)
      .map((errand) => <Button key={errand.label} errand={errand} />);
  return <>{buttons(false)}{children}{buttons(true)}</>;
}
