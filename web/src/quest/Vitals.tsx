// A munchkin's Health, Move, gold, belt and backpack.

import type { ComponentChildren } from "preact";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { shelfOf } from "../parts/outfit.ts";
import { Counter } from "../parts/Stat.tsx";
import { view } from "../state/game.ts";
import { figure } from "../words/phrases.ts";
import "./vitals.css";

/** More than this many are given as a figure. */
const MOST_PIPS = { worded: 6, plain: 4 };

function Pips(props: { left: number; of: number; most: number; glyph: string; spent?: string }) {
  const { left, of, most, glyph, spent = glyph } = props;
  const all = Math.max(left, of);
  if (all > most) return <><Glyph name={glyph} />{left}/{of}</>;
  return Array.from({ length: all }, (_, at) => (
    <span key={`${at} ${at < left}`} class={at < left ? "pip" : "pip spent"}>
      <Glyph name={at < left ? glyph : spent} />
    </span>
  ));
}

/** `brief` is only figures, and `worded` says what each thing is. */
export function Vitals({ seat, size }: { seat: number; size?: "brief" | "worded" }) {
  const pawn = view.value.board?.pawns[seat];
  if (!pawn) return null;
  const { health, full_health, moves, full_moves, gold, packed, backpack } = pawn;
  const belt = view.value.seats[seat].play.filter((it) => shelfOf(it) === "Belt").length;
  const vital = (look: string, label: string, shown: ComponentChildren, caption = label) => (
    <span class={classes("vital", look)} role="img" aria-label={label} title={label}>
      <span class="num">{shown}</span>
      {size === "worded" && <span>{caption}</span>}
    </span>
  );
  const most = MOST_PIPS[size === "worded" ? "worded" : "plain"];
  const counted = (glyph: string, value: ComponentChildren) => <><Glyph name={glyph} />{value}</>;
  return (
    <div class={classes("vitals", size)}>
      {vital(
        "of-health",
        `Health ${health} of ${full_health}`,
        size === "brief"
          ? counted("hearts", health)
          : <Pips left={health} of={full_health} most={most} glyph="hearts" spent="broken-heart" />,
      )}
      {vital(
        "of-moves",
        `Move ${moves} of ${full_moves}`,
        size === "worded"
          ? <Pips left={moves} of={full_moves} most={most} glyph="footprint" />
          : counted("footprint", moves),
      )}
      {vital("of-gold", `${figure(gold)} gold`, counted("two-coins", <Counter value={gold} />), "Gold")}
      {size !== "brief" && vital("of-kit", `Belt: ${belt}`, counted("health-potion", belt), "Belt")}
      {size !== "brief" && vital(
        packed > backpack ? "of-kit overfull" : "of-kit",
        `Backpack: ${packed} of ${backpack}`,
        counted("knapsack", `${packed}/${backpack}`),
        "Backpack",
      )}
    </div>
  );
}
