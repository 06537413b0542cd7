// An offer on the table, with the ways to answer it.

import { classes } from "../parts/classes.ts";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { CardChip } from "../parts/Token.tsx";
import { ForTheWin } from "../stage/Fight.tsx";
import { events, me, movesOf, view } from "../state/game.ts";
import { act } from "../state/link.ts";
import { useOutlook } from "../state/outlook.ts";
import { openSheet, sheet } from "../state/ui.ts";
import type { MoveKind, Offer } from "../wire.ts";
import { consequence } from "../words/moveLabel.ts";
import { count, figure, shortName } from "../words/phrases.ts";
import "./offerCard.css";

const answer = (kind: MoveKind, offer: Offer) => movesOf(kind).find((move) => move.offer === offer.id);

/** My offer that this one counters, if it does. */
function countered(offer: Offer): Offer | null {
  const made = events.value.filter((event) => event.kind === "offer");
  if (made.findLast((event) => event.offer?.id === offer.id)?.word !== "counter") return null;
  return made.findLast((event) => event.seat === me.value && event.other === offer.by)?.offer ?? null;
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
      {offer.treasures > 0 && (
        <span class={chip(old.first !== offer.first)}>{offer.first ? "First pick" : "Last pick"}</span>
      )}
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
  const row = (label: string, cards: number[], before?: number[]) => (
    <p class="terms">
      <span>{label}</span>
      {cards.map((card) => <CardChip key={card} card={card} changed={!!before && !before.includes(card)} />)}
      {!cards.length && <span class="chip">Nothing</span>}
    </p>
  );
  return <>{row("You get", offer.giving, mine?.taking)}{row("You give", offer.taking, mine?.giving)}</>;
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
    `Together you’d ${outlook.winning ? "win" : "lose"}, ${
      figure(outlook.munchkin_strength)
    } to ${outlook.monster_strength}`;
  return (
    <section class="offer" aria-label={title}>
      <Face seat={offer.by} />
      <div>
        <header>
          <h3>{title}</h3>
          <b class={help && !outlook?.winning ? "grim" : undefined}>{totals || consequence(outlook)}</b>
        </header>
        {help ? <HelpTerms offer={offer} mine={mine} /> : <TradeTerms offer={offer} mine={mine} />}
      </div>
      {help && <ForTheWin seats={outlook?.would_win ?? []} />}
      <div class="buttons">
        {decline && <button type="button" class="button" onClick={() => act(decline)}>No thanks</button>}
        {canCounter && (
          <button
            type="button"
            class="button"
            onClick={() => openSheet(help ? { kind: "help" } : { kind: "trade", seat: offer.by })}
          >
            Haggle
          </button>
        )}
        {accept && <button type="button" class="button yes" onClick={() => act(accept)}>It’s a deal</button>}
      </div>
    </section>
  );
}

/** One at a time, the newest first. */
export function OffersToMe({ from }: { from?: number }) {
  const offers = view.value.offers.filter((offer) => offer.to === me.value);
  const offer = offers.findLast((offer) => offer.by === from) ?? offers.at(-1);
  return offer ? <OfferCard key={offer.id} offer={offer} /> : null;
}

/** How my last offer to this seat stands. */
export function MyOffer({ to, kind }: { to: number; kind: Offer["kind"] }) {
  const { offers, refused } = view.value;
  const mine = (offer: Offer) => offer.kind === kind && offer.by === me.value && offer.to === to;
  const open = offers.find(mine);
  const withdraw = open && answer("withdraw", open);
  const saidNo = refused.some(mine) && !offers.some((offer) => offer.by === to && offer.to === me.value);
  if (!open && !saidNo) return null;
  return (
    <p class="my-offer panel" role="status">
      <Face seat={to} />
      <span>{shortName(to)} {open ? "is thinking it over…" : "said no. Sweeten it?"}</span>
      {withdraw && (
        <button type="button" class="button slim quiet" onClick={() => act(withdraw)}>Withdraw</button>
      )}
    </p>
  );
}
