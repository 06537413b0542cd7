// An offer on the table, with the ways to answer it.

import { useEffect, useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { CardChip } from "../parts/Token.tsx";
import { ForTheWin } from "../stage/Fight.tsx";
import { TimeLeft } from "../stage/Ring.tsx";
import type { FullMove } from "../state/defaults.ts";
import { events, me, movesOf, view } from "../state/game.ts";
import { act } from "../state/link.ts";
import { useOutlook } from "../state/outlook.ts";
import { offerClock } from "../state/time.ts";
import { openSheet, sheet } from "../state/ui.ts";
import { type MoveKind, NONE, type Offer } from "../wire.ts";
import { percent, risk, wouldLead } from "../words/guidance.ts";
import { consequence } from "../words/moveLabel.ts";
import { colour, count, figure, gold, shortName } from "../words/phrases.ts";
import "./offerCard.css";

const answer = (kind: MoveKind, offer: Offer) => movesOf(kind).find((move) => move.offer === offer.id);

/** My offer that this one counters, if it does. */
function countered(offer: Offer): Offer | null {
  const made = events.value.filter((event) => event.kind === "offer");
  if (made.findLast((event) => event.offer?.id === offer.id)?.word !== "counter") return null;
  return made.findLast((event) => event.seat === me.value && event.other === offer.by)?.offer ?? null;
}

function Coins({ amount, before }: { amount: number; before: number }) {
  if (amount <= 0) return null;
  return (
    <span class={classes("chip", amount !== before && "changed")}>
      <Glyph name="two-coins" />
      {gold(amount)}
    </span>
  );
}

function HelpTerms({ offer, mine }: { offer: Offer; mine: Offer | null }) {
  const cardsOf = (deal: Offer) => [...deal.giving, ...deal.playing];
  const old = mine ?? offer;
  const chip = (changed: boolean) => classes("chip", changed && "changed");
  return (
    <p class="terms">
      <span>{view.value.fight?.fighter === me.value ? "Wants" : "You get"}</span>
      <span class={chip(old.treasures !== offer.treasures)}>
        <Glyph name="chest" />
        {offer.treasures ? count(offer.treasures, "Treasure") : "No Treasure"}
      </span>
      {offer.treasures > 0 && (offer.first || offer.treasures !== view.value.fight?.treasures) && (
        <span class={chip(old.first !== offer.first)}>{offer.first ? "First pick" : "Last pick"}</span>
      )}
      <Coins amount={offer.gold} before={old.gold} />
      {cardsOf(offer).map((card) => (
        <CardChip
          key={card}
          card={card}
          changed={!cardsOf(old).includes(card)}
        />
      ))}
      {!cardsOf(offer).length && cardsOf(old).length > 0 && <span class="chip changed">No Items</span>}
    </p>
  );
}

function TradeTerms({ offer, mine }: { offer: Offer; mine: Offer | null }) {
  const row = (label: string, sign: number, cards: number[], before?: number[]) => (
    <p class="terms">
      <span>{label}</span>
      {cards.map((card) => <CardChip key={card} card={card} changed={!!before && !before.includes(card)} />)}
      <Coins amount={sign * offer.gold} before={sign * (mine ? -mine.gold : offer.gold)} />
      {!cards.length && sign * offer.gold <= 0 && <span class="chip">Nothing</span>}
    </p>
  );
  return <>{row("You get", 1, offer.giving, mine?.taking)}{row("You give", -1, offer.taking, mine?.giving)}</>;
}

function OfferCard({ offer }: { offer: Offer }) {
  const [accept, decline] = [answer("accept", offer), answer("decline", offer)];
  const outlook = useOutlook(accept);
  const mine = countered(offer);
  const help = offer.kind === "help";
  const opening = !help
    ? "offers a trade"
    : view.value.fight?.fighter === me.value
    ? "offers help"
    : "needs your help";
  const title = `${shortName(offer.by)} ${mine ? "counters" : opening}!`;
  const canCounter = !sheet.value &&
    movesOf(...help ? ["ask", "offer"] as const : ["trade"] as const).length > 0;
  const totals = help && outlook?.munchkin_strength != null &&
    (outlook.chance !== null
      ? `Together, ${percent(outlook.chance)} to win. ${risk(view.value.fight!, me.value, outlook.chance)}`
      : `Together you’d ${outlook.winning ? "win" : "lose"}, ${
        figure(outlook.munchkin_strength)
      } to ${outlook.monster_strength}`);
  return (
    <section class="plea offer" aria-label={title} tabIndex={-1}>
      <Face seat={offer.by} />
      <div>
        <header>
          <h3>{title}</h3>
          <b class={help && !(outlook && wouldLead(outlook)) ? "grim" : undefined}>{totals || consequence(outlook)}</b>
        </header>
        {help ? <HelpTerms offer={offer} mine={mine} /> : <TradeTerms offer={offer} mine={mine} />}
      </div>
      {help && <ForTheWin seats={outlook?.would_win ?? []} />}
      <div class="buttons">
        {decline && <button type="button" class="button" data-does="decline" onClick={() => act(decline)}>No thanks</button>}
        {canCounter && (
          <button
            type="button"
            class="button"
            data-does={help ? "counter" : "trade"}
            onClick={() =>
              openSheet(help ? { kind: "help", seat: offer.by } : { kind: "trade", seat: offer.by })}
          >
            Haggle
          </button>
        )}
        {accept && <button type="button" class="button yes" data-does="accept" onClick={() => act(accept)}>It’s a deal</button>}
      </div>
    </section>
  );
}

/** One at a time, with a tab for each when there are several. */
export function OffersToMe({ from }: { from?: number }) {
  const offers = view.value.offers.filter((offer) => offer.to === me.value);
  const [picked, setPicked] = useState(0);
  // One that arrives must not slide under a finger that is on its way to accept another.
  const offer = offers.find((offer) => offer.id === picked) ?? offers.find((offer) => offer.by === from) ??
    offers.at(0);
  useEffect(() => setPicked(offer?.id ?? 0), [offer?.id]);
  useEffect(() => setPicked((id) => offers.find((offer) => offer.by === from)?.id ?? id), [from]);
  if (!offer) return null;
  return (
    <>
      {offers.length > 1 && (
        <div class="offer-tabs" role="group" aria-label={`${offers.length} offers`}>
          {offers.map(({ id, by }) => (
            <button
              key={id}
              type="button"
              class={classes("button slim", id === offer.id ? "hot" : "quiet")}
              aria-pressed={id === offer.id}
              onClick={() => setPicked(id)}
            >
              <Face seat={by} />
              <span>{shortName(by)}</span>
              <span class="unseen">’s offer</span>
            </button>
          ))}
        </div>
      )}
      <OfferCard key={offer.id} offer={offer} />
    </>
  );
}

async function withdraw(offers: Offer[]): Promise<void> {
  for (const offer of offers) {
    const move = answer("withdraw", offer);
    if (move && !await act(move)) return;
  }
}

/** Who is thinking about my offers. With `to`, Withdraw is for that seat's alone. */
export function MyOffers({ to = NONE, kind }: { to?: number; kind?: Offer["kind"] }) {
  const { offers, refused } = view.value;
  const mine = (offer: Offer) => offer.by === me.value && offer.kind === (kind ?? offer.kind);
  const open = offers.filter(mine);
  const meant = open.filter((offer) => to === NONE || offer.to === to);
  if (!open.length) {
    const saidNo = refused.some((offer) => mine(offer) && offer.to === to) &&
      !offers.some((offer) => offer.by === to && offer.to === me.value);
    if (!saidNo) return null;
    return (
      <p class="my-offer panel" role="status">
        <Face seat={to} />
        <span>{shortName(to)} said no. Sweeten it?</span>
      </p>
    );
  }
  const thinkers = [...new Set(open.map((offer) => offer.to))];
  return (
    <p class="my-offer panel">
      <Glyph name="shaking-hands" />
      <span class="thinkers">
        <span class="soft">Thinking it over:</span>
        {thinkers.map((seat) => {
          const clock = offerClock(seat);
          return (
            <span key={seat}>
              <span class={`name ${colour(seat)}`}>{shortName(seat)}</span>{" "}
              {clock && <TimeLeft ms={clock.left_ms} label="Time to answer" />}
            </span>
          );
        })}
      </span>
      {meant.some((offer) => answer("withdraw", offer)) && (
        <button
          type="button"
          class="button slim quiet"
          data-does="withdraw"
          onClick={() => withdraw(meant)}
        >
          Withdraw{meant.length > 1 ? " all" : open.length > 1 ? ` from ${shortName(to)}` : ""}
        </button>
      )}
    </p>
  );
}

/** Whether I already have these very terms on the table, with each of `seats`. */
export function onTheTable(move: FullMove, seats: number[]): boolean {
  const same = (a: number[], b: number[]) => a.length === b.length && a.every((card) => b.includes(card));
  return seats.every((seat) =>
    view.value.offers.some((offer) =>
      offer.by === me.value && offer.to === seat && (offer.kind === "trade") === (move.kind === "trade") &&
      offer.treasures === move.treasures && offer.first === move.first && same(offer.giving, move.cards) &&
      same(offer.taking, move.taking) && same(offer.playing, move.playing) && offer.gold === move.gold
    )
  );
}

export const Everyone = () => (
  <span class="rival-tile everyone">
    <Glyph name="three-friends" />
    Everyone
  </span>
);
