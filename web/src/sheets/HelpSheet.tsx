// A deal for help, from either end: the fighter asking, or a rival naming a price.

import { useState } from "preact/hooks";
import { Choices, Field } from "../parts/Choices.tsx";
import { classes } from "../parts/classes.ts";
import { Sheet } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { ForTheWin, Total } from "../stage/Fight.tsx";
import { toggled } from "../state/actions.ts";
import { together } from "../state/company.ts";
import type { FullMove } from "../state/defaults.ts";
import { me, movesOf, view } from "../state/game.ts";
import { act, actAside } from "../state/link.ts";
import { useOutlook } from "../state/outlook.ts";
import { closeSheet } from "../state/ui.ts";
import { type FightView, NONE, type Outlook } from "../wire.ts";
import { isAhead, percent, risk, verdict, wouldLead } from "../words/guidance.ts";
import { colour, figure, object, shortName, subject } from "../words/phrases.ts";
import "./helpSheet.css";
import { Everyone, MyOffers, OffersToMe, onTheTable } from "./OfferCard.tsx";
import { goldNote, Picker } from "./Picker.tsx";
import { GoldStepper } from "./Stepper.tsx";

const prospect = ({ chance, winning }: Outlook) =>
  chance !== null ? `${percent(chance)} to win` : winning ? "You win" : "You lose";

function Candidate({ move }: { move: FullMove }) {
  const outlook = useOutlook(move);
  const saidNo = view.value.refused.some((offer) => offer.kind === "help" && offer.to === move.seat) &&
    !view.value.offers.some((offer) => offer.by === move.seat);
  const known = outlook?.munchkin_strength != null;
  return (
    <span class="rival-tile">
      <Face seat={move.seat} />
      <span>{shortName(move.seat)}</span>
      <span class="num">
        {known
          ? (
            <>
              {figure(outlook.munchkin_strength!)}
              <small>{` to ${outlook.monster_strength}`}</small>
            </>
          )
          : "…"}
      </span>
      <b class={saidNo ? "soft" : outlook && wouldLead(outlook) ? "good" : "bad"}>
        {saidNo ? "Said no" : known ? prospect(outlook) : "\u00a0"}
      </b>
    </span>
  );
}

interface SplitProps {
  fighter: number;
  helper: number;
  most: number;
  cut: number;
  onChange: (cut: number) => void;
}

function Split({ fighter, helper, most, cut, onChange }: SplitProps) {
  const name = (seat: number) => seat === NONE ? "Helper" : subject(seat);
  const step = (by: number, sign: string, label: string) => (
    <button
      type="button"
      class="button square"
      aria-label={label}
      disabled={cut + by < 0 || cut + by > most}
      onClick={() => onChange(cut + by)}
    >
      {sign}
    </button>
  );
  return (
    <Field
      legend={helper === me.value ? "Your cut of the loot" : "Their cut of the loot"}
      note={`${name(helper)} ${cut}, ${object(fighter)} ${most - cut}`}
    >
      <div class="split">
        {step(-1, "−", "One Treasure fewer")}
        <div class={classes("chests", most > 4 && "many")} aria-hidden="true">
          {Array.from({ length: most }, (_, at) => {
            const seat = at < cut ? helper : fighter;
            return (
              <span
                key={at}
                class={seat === NONE ? "yellow" : colour(seat)}
                onClick={() => onChange(at < cut ? at : at + 1)}
              >
                <Glyph name="chest" inked />
                <b>{most > 4 ? name(seat).slice(0, 3) : name(seat)}</b>
              </span>
            );
          })}
        </div>
        {step(1, "+", "One Treasure more")}
      </div>
    </Field>
  );
}

export function HelpSheet({ fight, first }: { fight: FightView; first?: number }) {
  const moves = movesOf("ask", "offer");
  const asking = fight.fighter === me.value;
  const { offers, seats } = view.value;
  const open = offers.findLast(({ kind, by, to }) =>
    kind === "help" && [me.value, first ?? me.value].every((seat) => seat === by || seat === to)
  );
  const strongest = moves.toSorted((a, b) => seats[b.seat].strength - seats[a.seat].strength)[0];
  const [deal, setDeal] = useState({
    seat: !open ? strongest.seat : open.by === me.value ? open.to : open.by,
    treasures: open?.treasures ?? 1,
    first: open?.first ?? false,
    cards: open?.giving ?? [],
    playing: open?.playing ?? [],
    gold: open?.gold ?? 0,
  });
  const change = (changes: Partial<typeof deal>) => setDeal({ ...deal, ...changes });

  const listed = moves.find((move) => move.seat === deal.seat) ?? strongest;
  const { giving = [], playing = [], treasures: most = 0, gold: purse = 0 } = listed.terms ?? {};
  const treasures = Math.min(deal.treasures, most);
  const move = {
    ...listed,
    treasures,
    gold: Math.min(deal.gold, purse),
    first: deal.first && treasures > 0,
    cards: deal.cards.filter((card) => giving.includes(card)),
    playing: deal.playing.filter((card) => playing.includes(card)),
  };
  const outlook = useOutlook(move);
  const helper = asking ? move.seat : me.value;
  const toAll = deal.seat === NONE && moves.length > 1;
  const pending = onTheTable(move, toAll ? moves.map(({ seat }) => seat) : [move.seat]);
  // What one rival could not take, another may.
  const refusal = !toAll && outlook?.refusal;
  const { title, hint } = verdict(fight);

  const above = (
    <div class="tally">
      <Total value={fight.munchkin_strength} />
      <p>
        <span class={`headline is-${isAhead(fight) ? "good" : "bad"} num`}>{title}</span>
        {hint}
      </p>
      <Total value={fight.monster_strength} foes />
    </div>
  );
  const below = (
    <>
      <OffersToMe from={toAll ? NONE : move.seat} />
      <MyOffers to={toAll ? NONE : move.seat} kind="help" />
      {refusal && !pending && (
        <p class="progress refused" role="status">
          <Keywords text={refusal} />
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button quiet" onClick={closeSheet}>Back to the fight</button>
        <button
          type="button"
          class="button hot"
          disabled={pending || !!refusal}
          onClick={() => toAll ? actAside({ aside: "to_all", move }) : act(move)}
        >
          {asking ? `Ask ${toAll ? "everyone" : shortName(move.seat)}` : "Make the offer"}
        </button>
      </div>
    </>
  );
  return (
    <Sheet
      title={asking ? "Ask for help" : "Name your price"}
      glyph="shaking-hands"
      onClose={closeSheet}
      above={above}
      below={below}
    >
      {asking
        ? (
          <Choices
            legend="Who could be bought?"
            note="With their help"
            value={toAll ? NONE : move.seat}
            onChange={(seat) => change({ seat })}
            choices={[
              ...moves.map((move) => ({ value: move.seat, label: <Candidate move={move} /> })),
              ...together.value && moves.length > 1 ? [{ value: NONE, label: <Everyone /> }] : [],
            ]}
          />
        )
        : outlook?.munchkin_strength != null && (
          <p class={`prompt ${wouldLead(outlook) ? "good" : "bad"}`}>
            With you, {shortName(fight.fighter)}{" "}
            {outlook.chance !== null ? `is ${prospect(outlook)}` : outlook.winning ? "wins" : "still loses"},{" "}
            {figure(outlook.munchkin_strength)} to {outlook.monster_strength}.{" "}
            {risk(fight, me.value, outlook.chance ?? undefined)}
          </p>
        )}
      {!offers.some((offer) => offer.to === me.value) && <ForTheWin seats={outlook?.would_win ?? []} />}
      {most > 0 && (
        <Split
          fighter={fight.fighter}
          helper={toAll ? NONE : helper}
          most={most}
          cut={treasures}
          onChange={(treasures) => change({ treasures })}
        />
      )}
      {treasures > 0 && treasures < most && (
        <Choices
          legend="Who picks first?"
          value={move.first}
          onChange={(first) => change({ first })}
          choices={[fight.fighter, helper].map((seat) => ({
            value: seat === helper,
            label: (
              <>
                {!(toAll && seat === helper) && <Face seat={seat} />}
                {seat === me.value ? "I do" : `${toAll ? "The helper" : shortName(seat)} does`}
              </>
            ),
          }))}
        />
      )}
      <GoldStepper
        legend={asking ? "Pay gold after a win" : "Ask for gold"}
        gold={move.gold}
        most={purse}
        onChange={(gold) => change({ gold })}
      />
      {giving.length > 0 && (
        <Field legend={asking ? "Sweeten it with Items" : "Ask for Items too"} note="Paid after a win">
          <Picker
            look="strip"
            cards={giving}
            note={goldNote}
            chosen={move.cards}
            onToggle={(card) =>
              change({ cards: toggled(move.cards, card) })}
          />
        </Field>
      )}
      {playing.length > 0 && (
        <Field legend="Promise a card" note="Played on the helper after a win">
          <Picker
            look="strip"
            cards={playing}
            note={() => ""}
            chosen={move.playing}
            onToggle={(card) => change({ playing: toggled(move.playing, card) })}
          />
        </Field>
      )}
    </Sheet>
  );
}
