// Everything that a seat has.

import { useEffect, useRef } from "preact/hooks";
import { removing } from "../lobby/asking.ts";
import { Card } from "../parts/Card.tsx";
import { Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { enhancersOn, handsOf, ranksUsed, type Shelf, shelfOf, shelved } from "../parts/outfit.ts";
import { CardChip } from "../parts/Token.tsx";
import { Vitals } from "../quest/Vitals.tsx";
import { inGame } from "../state/company.ts";
import { cardInfo, inPlay, me, movesOf, mySeat, players, view } from "../state/game.ts";
import { amongFriends, hosting, memberAt } from "../state/room.ts";
import { closeSheet, openSheet } from "../state/ui.ts";
import { levelOf, temperamentOf } from "../words/bots.ts";
import { NONE } from "../wire.ts";
import { isRetinue, kindOf, roleOf } from "../words/cardFace.ts";
import { doorName, roomAt } from "../words/dungeon.ts";
import { count, figure, fullName, kin, listed, signed } from "../words/phrases.ts";
import "./seatSheet.css";

let wantedShelf = "";

export function openShelf(seat: number, shelf: Shelf): void {
  wantedShelf = shelf;
  openSheet({ kind: "seat", seat });
}

/** What a card that is too small to say so is doing there. */
function caption(card: number): string {
  const info = cardInfo(card);
  const holder = inPlay(card)?.freed_by ?? NONE;
  if (holder !== NONE && isRetinue(cardInfo(holder))) return `Held by ${kindOf(cardInfo(holder)).label}`;
  return roleOf(info);
}

function Cards({ name, legend = name, cards }: { name: string; legend?: string; cards: number[] }) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wantedShelf !== name) return;
    wantedShelf = "";
    row.current?.scrollIntoView({ block: "center" });
  }, []);
  if (!cards.length) return null;
  return (
    <Field legend={legend}>
      <div class="shelf" ref={row}>
        {cards.map((card) => (
          <div key={card}>
            <Card card={card} />
            {enhancersOn(card).map((enhancer) => <CardChip key={enhancer} card={enhancer} />)}
            {caption(card) && <small>{caption(card)}</small>}
          </div>
        ))}
      </div>
    </Field>
  );
}

function legendOf(shelf: Shelf, seat: number, cards: number[]): string {
  if (shelf === "Powers") return `Powers: ${ranksUsed(seat)} of ${count(view.value.seats[seat].level, "rank")}`;
  if (shelf !== "Retinue") return shelf;
  return listed([...new Set(cards.map(cardInfo).filter(isRetinue).map((info) => kindOf(info).label))]);
}

export function SeatSheet({ seat }: { seat: number }) {
  const state = view.value.seats[seat];
  const mine = seat === me.value;
  const pawn = view.value.board?.pawns[seat];
  const room = pawn && roomAt(pawn.place);
  const trades = movesOf("trade").some((move) => mine || move.seat === seat);
  const member = memberAt(seat);
  const person = !!member && !member.bot;
  const shows = inGame.value && amongFriends.value && (mine || person) && mySeat.value.hand.length > 0;
  const removes = person && hosting.value && !mine;
  const tool = (glyph: string, label: string, onClick: () => void) => (
    <button type="button" class="button slim" onClick={onClick}>
      <Glyph name={glyph} />
      {label}
    </button>
  );
  function askToRemove() {
    closeSheet();
    removing.value = member!;
  }
  const below = (trades || shows || removes) && (
    <div class="buttons wrapping">
      {trades && tool("card-exchange", "Trade Items…", () => openSheet({ kind: "trade", seat }))}
      {shows &&
        tool("eye-target", "Show my hand…", () => openSheet({ kind: "show", seat: mine ? NONE : seat }))}
      {removes && tool("exit-door", "Remove…", askToRemove)}
    </div>
  );
  return (
    <Sheet title={fullName(seat)} glyph={players.value[seat].avatar} onClose={closeSheet} below={below}>
      <div class="dossier">
        <Face seat={seat} level />
        <div>
          {kin(seat) && <h3>{kin(seat)}</h3>}
          <p>
            {state.dead && <b class="bad">Dead.</b>}
            Strength <b>{figure(state.strength)}</b>
            {!view.value.rules.includes("no-sexes") && `, ${state.sex}`}
            {state.run_bonus !== 0 && `, ${signed(state.run_bonus)} to Run Away`}
            {handsOf(seat) !== 2 && `, ${count(handsOf(seat), "Hand")}`}.
          </p>
          <p>
            In hand: {count(state.doors, doorName())} and {count(state.treasures, "Treasure")}. The limit is{" "}
            {state.hand_limit}.
          </p>
          {room && (
            <p>
              Room: <b>{cardInfo(room.card).name}</b>
              {pawn.near.includes(me.value) && ", within your reach"}.
            </p>
          )}
          {member?.bot && (
            <p>
              <b>{levelOf(member).title} bot, {temperamentOf(member).title.toLowerCase()}.</b>{" "}
              {temperamentOf(member).text}
            </p>
          )}
          {person && !member.present && (
            <p class="bad">{member.stand_in ? "Away. A bot plays until they are back." : "Away just now."}</p>
          )}
        </div>
      </div>
      <Vitals seat={seat} size="worded" />
      {state.lingering.map((it, at) => (
        <p key={at} class="bad">
          <b>{cardInfo(it.card).name}:</b> {it.text}
        </p>
      ))}
      <div class="seat-shelves">
        {!mine && <Cards name="Seen in their hand" cards={state.hand} />}
        {[...Map.groupBy(shelved(seat), shelfOf)].map(([shelf, held]) => {
          const cards = held.map((it) => it.card);
          return <Cards key={shelf} name={shelf} legend={legendOf(shelf, seat, cards)} cards={cards} />;
        })}
      </div>
      {!state.play.length && <p class="prompt soft">Nothing in play. Not even boots.</p>}
    </Sheet>
  );
}
