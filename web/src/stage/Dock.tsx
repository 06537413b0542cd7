// What other people have put before this seat, laid over a corner of the stage.

import { signal } from "@preact/signals";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { MyOffers, OffersToMe } from "../sheets/OfferCard.tsx";
import { paused, seated, together } from "../state/company.ts";
import { cardInfo, latest, me, view } from "../state/game.ts";
import { vote } from "../state/link.ts";
import { openSheet, sheet } from "../state/ui.ts";
import { NONE, type Proposal, type Question } from "../wire.ts";
import { whyStopped } from "../words/guidance.ts";
import { does, listed, object, shortName } from "../words/phrases.ts";
import { proposed } from "../words/story.ts";
import { TimeLeft } from "./Ring.tsx";

/** The seat that has just shown me its hand. */
export const shownBy = signal(NONE);

function Ballot({ proposal: { id, seat, correction, waiting, left_ms } }: { proposal: Proposal }) {
  const title = `${does(seat, "propose")} a correction`;
  return (
    <section class="plea ballot" aria-label={title} tabIndex={-1}>
      <Face seat={seat} />
      <div>
        <header>
          <h3>{title}</h3>
          <TimeLeft ms={left_ms} label="Time to agree" running />
        </header>
        <p class="motion">
          <Sentence words={proposed(correction)} />
        </p>
        <p class="soft">Waiting for {listed(waiting.map(object))} to agree.</p>
      </div>
      {waiting.includes(me.value) && (
        <div class="buttons">
          <button type="button" class="button" onClick={() => vote(id, false)}>Refuse</button>
          <button type="button" class="button yes" onClick={() => vote(id, true)}>Agree</button>
        </div>
      )}
      {seat === me.value && (
        <div class="buttons">
          <button type="button" class="button slim quiet" onClick={() => vote(id, false)}>Withdraw it</button>
        </div>
      )}
    </section>
  );
}

/** A manual card's text, for the whole table to see while it is carried out. */
function ByHand({ question: { seat, card, prompt } }: { question: Question }) {
  const title = `${cardInfo(card).name}, for ${object(seat)}`;
  return (
    <section class="plea ballot" aria-label={title} tabIndex={-1}>
      <Face seat={seat} />
      <div>
        <h3>{title}</h3>
        <p class="motion by-hand" tabIndex={0}>{prompt}</p>
        <p class="soft">This card is carried out by hand.</p>
      </div>
    </section>
  );
}

function Shown({ seat }: { seat: number }) {
  const dismiss = () => shownBy.value = NONE;
  function look() {
    dismiss();
    openSheet({ kind: "seat", seat });
  }
  return (
    <p class="my-offer panel">
      <Face seat={seat} />
      <span>{shortName(seat)} shows you their hand.</span>
      <button type="button" class="button slim hot" onClick={look}>Take a look</button>
      <button type="button" class="button quiet square" aria-label="Dismiss" onClick={dismiss}>×</button>
    </p>
  );
}

function business() {
  const { proposal } = latest.value;
  const { question } = view.value;
  const byHand = question?.purpose === "manual" && <ByHand question={question} />;
  if (proposal) return <>{byHand}<Ballot proposal={proposal} /></>;
  if (paused.value) {
    return (
      <p class="paused panel">
        <Glyph name="pause-button" />
        {whyStopped()}
      </p>
    );
  }
  return byHand || (
    <>
      {shownBy.value !== NONE && <Shown seat={shownBy.value} />}
      {together.value && seated.value && <MyOffers />}
      <OffersToMe />
    </>
  );
}

export function Dock() {
  return sheet.value ? null : <div class="docked">{business()}</div>;
}
