import { useEffect, useState } from "preact/hooks";
import { Choices, Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { toggled } from "../state/actions.ts";
import { together } from "../state/company.ts";
import { events, me, movesOf, view } from "../state/game.ts";
import { act, actAside } from "../state/link.ts";
import { useOutlook } from "../state/outlook.ts";
import { closeSheet } from "../state/ui.ts";
import { NONE } from "../wire.ts";
import { figure, gold, shortName } from "../words/phrases.ts";
import { Everyone, MyOffers, OffersToMe, onTheTable } from "./OfferCard.tsx";
import { goldNote, goldOf, Picker } from "./Picker.tsx";
import { GoldStepper } from "./Stepper.tsx";

function Goods(
  props: { legend: string; cards: number[]; chosen: number[]; onChange: (cards: number[]) => void },
) {
  const { legend, cards, chosen, onChange } = props;
  return (
    <Field legend={legend} note={chosen.length ? `${figure(goldOf(chosen))} gold` : ""}>
      {cards.length
        ? (
          <Picker
            look="strip"
            cards={cards}
            chosen={chosen}
            note={goldNote}
            onToggle={(card) => onChange(toggled(chosen, card))}
          />
        )
        : <p class="soft">No Items on the table to trade.</p>}
    </Field>
  );
}

export function TradeSheet({ first }: { first?: number }) {
  const moves = movesOf("trade");
  const { offers, seats } = view.value;
  const open = offers.find((offer) => offer.kind === "trade" && offer.to === me.value && offer.by === first);
  const [partner, setPartner] = useState(first);
  const [giving, setGiving] = useState(open?.taking ?? []);
  const [taking, setTaking] = useState(open?.giving ?? []);
  const [coins, setCoins] = useState(-(open?.gold ?? 0));

  const listed = moves.find((move) => move.seat === partner) ?? moves.at(0);
  const { giving: mine = [], taking: theirs = [], gold: myGold = 0, their_gold = 0 } = listed?.terms ?? {};
  const toAll = partner === NONE && moves.length > 1;
  const move = listed && {
    ...listed,
    cards: giving.filter((card) => mine.includes(card)),
    taking: toAll ? [] : taking.filter((card) => theirs.includes(card)),
    gold: Math.max(toAll ? 0 : -their_gold, Math.min(myGold, coins)) || 0,
  };
  const empty = !move?.cards.length && !move?.taking.length && !move?.gold;
  const outlook = useOutlook(empty || toAll ? null : move);
  const pending = !!move && onTheTable(move, toAll ? moves.map(({ seat }) => seat) : [move.seat]);

  const lastDeal = events.value.findLastIndex((e) =>
    e.kind === "accept" && [e.seat, e.other].includes(me.value)
  );
  const [dealBefore] = useState(lastDeal);
  useEffect(() => void (lastDeal !== dealBefore && closeSheet()), [lastDeal]);

  const shift = (seat: number) => `${figure(seats[seat].strength)} → ${figure(outlook!.strengths[seat])}`;
  // Either stepper may be scrolled out of sight, and raising one empties the other.
  const payment = move?.gold ? `You ${move.gold > 0 ? "pay" : "get"} ${gold(Math.abs(move.gold))}. ` : "";
  const below = (
    <>
      <OffersToMe from={move?.seat} />
      <MyOffers to={toAll ? NONE : move?.seat} kind="trade" />
      {!pending && (
        <p class={outlook?.refusal ? "progress refused" : "progress"} role="status">
          {toAll
            ? `${payment}The first to accept gets it.`
            : !outlook || !move
            ? "Pick what changes hands."
            : outlook.refusal
            ? <Keywords text={outlook.refusal} />
            : move.cards.length + move.taking.length
            ? `${payment}Strength: yours ${shift(me.value)}, theirs ${shift(move.seat)}`
            : payment}
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button quiet" onClick={closeSheet}>Never mind</button>
        <button
          type="button"
          class="button hot"
          disabled={empty || pending || !!outlook?.refusal}
          onClick={() => toAll ? actAside({ aside: "to_all", move: move! }) : act(move!)}
        >
          {toAll
            ? "Offer it to everyone"
            : empty || move?.taking.length || move!.gold < 0
            ? "Offer the trade"
            : "Offer the gift"}
        </button>
      </div>
    </>
  );
  return (
    <Sheet title="Trade" glyph="card-exchange" onClose={closeSheet} below={below}>
      {move && (
        <>
          <Choices
            legend="With whom?"
            value={toAll ? NONE : move.seat}
            onChange={setPartner}
            choices={[
              ...moves.map(({ seat }) => ({
                value: seat,
                label: (
                  <span class="rival-tile">
                    <Face seat={seat} />
                    <span>{shortName(seat)}</span>
                  </span>
                ),
              })),
              ...together.value && moves.length > 1 ? [{ value: NONE, label: <Everyone /> }] : [],
            ]}
          />
          {!toAll && <Goods legend="You get" cards={theirs} chosen={move.taking} onChange={setTaking} />}
          {!toAll && (
            <GoldStepper
              legend="Gold you get"
              gold={Math.max(0, -move.gold)}
              most={their_gold}
              onChange={(gold) => setCoins(-gold)}
            />
          )}
          <Goods legend="You give" cards={mine} chosen={move.cards} onChange={setGiving} />
          <GoldStepper legend="Gold you give" gold={Math.max(0, move.gold)} most={myGold} onChange={setCoins} />
        </>
      )}
    </Sheet>
  );
}
