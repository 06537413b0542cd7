import { Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { goldIn } from "../parts/outfit.ts";
import { Keywords } from "../rules/Keywords.tsx";
import { finish } from "../state/actions.ts";
import type { FullMove } from "../state/defaults.ts";
import { me, mySeat, view } from "../state/game.ts";
import { closeSheet } from "../state/ui.ts";
import { figure } from "../words/phrases.ts";
import { goldNote, goldOf, Picker, placeOf, useSelection } from "./Picker.tsx";
import "./sellSheet.css";

const LEVEL_PRICE = 1000;

/** What is least missed comes first. */
const PLACES = ["Carried", "In hand", "Equipped", "In play"];

export function SellSheet({ move }: { move: FullMove }) {
  const { gold: short = 0, doubles, cards } = move.pick!;
  // In Quest the purse makes up what the Items fall short by.
  const purse = move.kind === "buy" ? view.value.board!.pawns[me.value].gold : 0;
  const price = move.kind === "buy" ? short ? short + purse : LEVEL_PRICE : short || 1;
  const selection = useSelection(move);
  const { chosen } = selection.picker;
  const worth = goldOf(chosen) + (doubles ? Math.max(0, ...chosen.map(goldIn)) : 0);
  const coins = Math.max(0, Math.min(purse, price - worth));
  const gold = worth + coins;
  const { level, strength } = mySeat.value;
  const after = selection.ready && gold >= price ? selection.outlook : null;
  const bars = move.kind === "buy" ? 1 : Math.max(1, Math.ceil(gold / price));
  const shelves = Map.groupBy(cards, placeOf);
  const below = (
    <>
      <div class="till panel">
        <p class="stat">
          <Glyph name="two-coins" />
          {figure(gold)}
        </p>
        <div class="meter" aria-hidden="true">
          {Array.from(
            { length: bars },
            (_, at) => <i key={at} style={{ "--full": Math.min(1, gold / price - at) }} />,
          )}
        </div>
        <p role="status">
          {after
            ? (
              <>
                <b>Level {level} → {after.levels[me.value]}</b>, strength {figure(strength)} →{" "}
                {figure(after.strengths[me.value])}
              </>
            )
            : gold < price
            ? `${figure(price - gold)} more gold buys a Level`
            : <Keywords text={selection.outlook?.refusal ?? ""} />}
        </p>
      </div>
      <div class="buttons">
        <button type="button" class="button quiet" onClick={() => selection.choose(move.cards)}>
          Pick for me
        </button>
        <button
          type="button"
          class="button yes"
          disabled={!selection.ready || gold < price}
          onClick={() => finish(selection.move)}
        >
          {move.kind === "buy" ? "Buy" : "Sell"}
        </button>
      </div>
    </>
  );
  return (
    <Sheet title={move.kind === "buy" ? "Buy a Level" : "Sell for Levels"} glyph="two-coins" onClose={closeSheet} below={below}>
      <p class="prompt">
        A Level costs {figure(price)}{" "}
        gold, and there is no change.{doubles && " Your dearest Item counts twice."}
      </p>
      {move.kind === "buy" && (
        <p class="prompt soft">
          Pay with gold, Items or both. This takes <b>{figure(coins)}</b> of your {figure(purse)} gold.
        </p>
      )}
      {PLACES.filter((place) => shelves.has(place)).map((place) => (
        <Field key={place} legend={place}>
          <Picker {...selection.picker} cards={shelves.get(place)!} note={goldNote} look="tiles" />
        </Field>
      ))}
    </Sheet>
  );
}
