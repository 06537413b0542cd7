// Everything that a seat has.

import { removing } from "../lobby/asking.ts";
import { Card } from "../parts/Card.tsx";
import { Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { inGame } from "../state/company.ts";
import { cardInfo, isItem, me, movesOf, mySeat, players, view } from "../state/game.ts";
import { amongFriends, hosting, memberAt } from "../state/room.ts";
import { closeSheet, openSheet } from "../state/ui.ts";
import { type InPlay, NONE } from "../wire.ts";
import { count, figure, fullName, kin, signed } from "../words/phrases.ts";
import "./seatSheet.css";

const SHELVES = ["Character", "Equipped", "Carried", "Curses"];

function shelf({ card, equipped }: InPlay): string {
  if (cardInfo(card).kind === "curse") return "Curses";
  if (!isItem(card)) return "Character";
  return equipped && cardInfo(card).kind === "item" ? "Equipped" : "Carried";
}

function Shelf({ legend, cards }: { legend: string; cards: number[] }) {
  if (!cards.length) return null;
  return (
    <Field legend={legend}>
      <div class="shelf">{cards.map((card) => <Card key={card} card={card} />)}</div>
    </Field>
  );
}

export function SeatSheet({ seat }: { seat: number }) {
  const state = view.value.seats[seat];
  const mine = seat === me.value;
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
          <h3>{kin(seat)}</h3>
          <p>
            {state.dead && <b class="bad">Dead.</b>}
            Strength <b>{figure(state.strength)}</b>, {state.sex}
            {state.run_bonus !== 0 && `, ${signed(state.run_bonus)} to Run Away`}.
          </p>
          <p>
            In hand: {count(state.doors, "Door")} and {count(state.treasures, "Treasure")}. The limit is{" "}
            {state.hand_limit}.
          </p>
          {person && !member.present && (
            <p class="bad">{member.stand_in ? "Away. A bot plays until they are back." : "Away just now."}</p>
          )}
        </div>
      </div>
      {state.lingering.map((it, at) => (
        <p key={at} class="bad">
          <b>{cardInfo(it.card).name}:</b> {it.text}
        </p>
      ))}
      {!mine && <Shelf legend="Seen in their hand" cards={state.hand} />}
      {SHELVES.map((name) => (
        <Shelf
          key={name}
          legend={name}
          cards={state.play.filter((it) => shelf(it) === name).map((it) => it.card)}
        />
      ))}
      {!state.play.length && <p class="prompt soft">Nothing in play. Not even boots.</p>}
    </Sheet>
  );
}
