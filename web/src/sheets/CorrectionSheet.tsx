// Overruling the engine. The table checks a correction, and asks the other people to agree.

import { useState } from "preact/hooks";
import { Choices, Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { CardChip } from "../parts/Token.tsx";
import { together } from "../state/company.ts";
import { cardInfo, me, moveOf, mySeat, ownerOf, rivals, view } from "../state/game.ts";
import { propose } from "../state/link.ts";
import { closeSheet, openSheet, sheet } from "../state/ui.ts";
import {
  type AddBonus,
  type Adjust,
  type Befall,
  type Correction,
  type DealCard,
  type MoveCard,
  NONE,
  type TurnSeal,
} from "../wire.ts";
import { doorName } from "../words/dungeon.ts";
import { signed } from "../words/phrases.ts";
import { proposed } from "../words/story.ts";
import { Picker, placeOf } from "./Picker.tsx";
import { SeatChoices } from "./SeatChoices.tsx";
import { GOLD_STEP, Stepper } from "./Stepper.tsx";

const LARGEST_BONUS = 99;

const undecided = () => view.value.fight?.fleeing === false;
const monsters = () =>
  undecided() ? view.value.fight!.monsters.filter((it) => it.card === it.face).map((it) => it.card) : [];

/** The cards that a correction can reach. */
export function movable(): number[] {
  const { seats, doors, treasures } = view.value;
  const onTables = [me.value, ...rivals.value].flatMap((seat) => seats[seat].play.map((it) => it.card));
  return [...monsters(), ...mySeat.value.hand, ...onTables, doors.top, treasures.top].filter((card) =>
    card !== NONE
  );
}

const whereIs = (card: number) => placeOf(card) || (monsters().includes(card) ? "In the fight" : "Discarded");

function Destination({ move, onChange }: { move: MoveCard; onChange: (place: MoveCard["place"]) => void }) {
  const joins = undecided() && cardInfo(move.card).kind === "monster" && !monsters().includes(move.card);
  return (
    <Choices<MoveCard["place"]>
      legend="Where to?"
      value={move.place}
      onChange={onChange}
      choices={[
        { value: "discards", label: "Discards" },
        { value: "hand", label: "A hand" },
        { value: "play", label: "In play" },
        ...joins ? [{ value: "fight" as const, label: "The fight" }] : [],
      ]}
    />
  );
}

export function CorrectionSheet({ card: first = NONE }: { card?: number }) {
  const { board, fight, question, rules, seats, seals, winning_level } = view.value;
  const byHand = question?.purpose === "manual" ? question : null;
  const [form, setForm] = useState({
    kind: "move_card" as Correction["aside"],
    card: first,
    place: "discards" as MoveCard["place"],
    seat: first === NONE || ownerOf(first) === NONE ? byHand?.seat ?? me.value : ownerOf(first),
    deck: "door" as DealCard["deck"],
    level: 0,
    side: "munchkins" as AddBonus["side"],
    amount: 1,
    way: "open" as TurnSeal["way"],
    what: "health" as Adjust["what"],
    fate: "roll" as Befall["what"],
  });
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const { card, place, seat, deck, side, amount, what } = form;
  const unit = form.kind === "adjust" && what === "gold" ? GOLD_STEP : 1;
  const level = form.level || seats[seat].level;
  const lapsed = form.kind === "add_bonus" ? !undecided() : form.kind === "befall" && !byHand;
  const kind = lapsed ? "move_card" : form.kind;
  // Leaving this sheet goes back to the card that is being carried out.
  const leave = () => byHand && moveOf("choose") ? openSheet({ kind: "question" }) : closeSheet();
  const ways = [...seals?.deck ? ["open" as const] : [], ...seals?.open.length ? ["close" as const] : []];
  const way = ways.includes(form.way) ? form.way : ways[0];
  const toSeat = place === "hand" || place === "play";
  const move: MoveCard = { aside: "move_card", card, place, seat: toSeat ? seat : NONE };
  const correction = {
    move_card: card !== NONE && move,
    deal_card: { aside: "deal_card", deck, seat } as const,
    set_level: level !== seats[seat].level && { aside: "set_level", seat, level } as const,
    add_bonus: { aside: "add_bonus", side, amount } as const,
    turn_seal: { aside: "turn_seal", way } as const,
    adjust: { aside: "adjust", seat, what, amount: amount * unit } as const,
    befall: { aside: "befall", seat, what: form.fate } as const,
  }[kind];

  async function send() {
    const from = sheet.peek();
    // A correction may raise a question, whose sheet is open by now.
    if (correction && await propose(correction) && sheet.peek() === from) closeSheet();
  }

  const below = (
    <>
      <p class="progress" role="status">
        {correction
          ? <Sentence words={proposed(correction)} plain />
          : kind === "move_card"
          ? "Pick a card."
          : "Set the new Level."}
      </p>
      <div class="buttons">
        <button type="button" class="button quiet" onClick={leave}>Never mind</button>
        <button type="button" class="button hot" disabled={!correction} onClick={send}>
          {together.value ? "Ask the table" : "Make it so"}
        </button>
      </div>
    </>
  );
  const whose = (legend: string) => (
    <SeatChoices
      legend={legend}
      seats={[me.value, ...rivals.value]}
      value={seat}
      onChange={(seat) => change({ seat, level: 0 })}
    />
  );
  const howMuch = (
    <Stepper
      legend="How much?"
      shown={signed(amount * unit)}
      down={amount > -LARGEST_BONUS && (amount - 1 || -1)}
      up={amount < LARGEST_BONUS && (amount + 1 || 1)}
      onChange={(amount) => change({ amount })}
    />
  );
  return (
    <Sheet title="Correct the game" glyph="gavel" onClose={leave} below={below}>
      {byHand && <p class="prompt by-hand-note">{byHand.prompt}</p>}
      <Choices<Correction["aside"]>
        legend="What needs doing?"
        note={together.value ? "Everyone must agree" : "It goes in the log"}
        value={kind}
        onChange={(kind) => change({ kind })}
        choices={[
          { value: "move_card", label: "Move a card" },
          { value: "deal_card", label: "Deal a card" },
          { value: "set_level", label: "Change a Level" },
          ...undecided() ? [{ value: "add_bonus" as const, label: "Add a bonus" }] : [],
          ...ways.length ? [{ value: "turn_seal" as const, label: "Turn a Seal" }] : [],
          ...board ? [{ value: "adjust" as const, label: "Health, gold, Moves" }] : [],
          ...byHand ? [{ value: "befall" as const, label: "Other things" }] : [],
        ]}
      />
      {kind === "befall" && (
        <>
          {whose("Who?")}
          <Choices<Befall["what"]>
            legend="What happens?"
            value={form.fate}
            onChange={(fate) => change({ fate })}
            choices={[
              { value: "roll", label: "Roll a die" },
              { value: "discard", label: "Blind discard" },
              { value: "death", label: "Die" },
              ...rules.includes("no-sexes") ? [] : [{ value: "sex" as const, label: "Change sex" }],
              ...fight?.fleeing ? [{ value: "escape" as const, label: "Escape" }] : [],
            ]}
          />
        </>
      )}
      {kind === "move_card" && (
        <>
          <Field legend="Which card?">
            {first === NONE
              ? (
                <Picker
                  look="strip"
                  cards={movable()}
                  note={whereIs}
                  chosen={[card]}
                  onToggle={(card) => change({ card, place: place === "fight" ? "discards" : place })}
                />
              )
              : <CardChip card={card} changed={false} />}
          </Field>
          {card !== NONE && <Destination move={move} onChange={(place) => change({ place })} />}
          {card !== NONE && toSeat && whose("Whose?")}
        </>
      )}
      {kind === "deal_card" && (
        <>
          <Choices<DealCard["deck"]>
            legend="From which deck?"
            note="Face down"
            value={deck}
            onChange={(deck) => change({ deck })}
            choices={[{ value: "door", label: `${doorName()}s` }, { value: "treasure", label: "Treasures" }]}
          />
          {whose("To whom?")}
        </>
      )}
      {kind === "set_level" && (
        <>
          {whose("Whose?")}
          <Stepper
            legend="New Level"
            shown={String(level)}
            down={level > 1 && level - 1}
            up={level < winning_level && level + 1}
            onChange={(level) => change({ level })}
          />
        </>
      )}
      {kind === "turn_seal" && seals && (
        <Choices<TurnSeal["way"]>
          legend="Which way?"
          note={way === "close"
            ? "It goes under the deck"
            : seals.open.length + 1 < seals.last
            ? "It strikes as if you had opened it"
            : "This one ends the game"}
          value={way}
          onChange={(way) => change({ way })}
          choices={ways.map((value) => ({
            value,
            label: value === "open" ? "Open the next" : "Close the top one",
          }))}
        />
      )}
      {kind === "add_bonus" && (
        <>
          <Choices<AddBonus["side"]>
            legend="For which side?"
            value={side}
            onChange={(side) => change({ side })}
            choices={[{ value: "munchkins", label: "The players" }, {
              value: "monsters",
              label: "The monsters",
            }]}
          />
          {howMuch}
        </>
      )}
      {kind === "adjust" && (
        <>
          {whose("Whose?")}
          <Choices<Adjust["what"]>
            legend="What changes?"
            value={what}
            onChange={(what) => change({ what })}
            choices={[
              { value: "health", label: "Health" },
              { value: "gold", label: "Gold" },
              { value: "moves", label: "Moves" },
            ]}
          />
          {howMuch}
        </>
      )}
    </Sheet>
  );
}
