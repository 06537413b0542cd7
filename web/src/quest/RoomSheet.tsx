// A room from afar: its rule, who and what is in it, where its monsters would go, and the ways there.

import { Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Face } from "../parts/Face.tsx";
import { CardChip, Token } from "../parts/Token.tsx";
import { enlarges } from "../parts/enlarges.ts";
import { Keywords } from "../rules/Keywords.tsx";
import { finish } from "../state/actions.ts";
import { cardInfo, litCards } from "../state/game.ts";
import { closeSheet, zoom } from "../state/ui.ts";
import type { LaidRoom, Standee } from "../wire.ts";
import { DIE_COLOURS, linkName, roomAt, SEARCHED } from "../words/dungeon.ts";
import { capital, gold, subject } from "../words/phrases.ts";
import { portalNote, roomName, routeNote, standeeNote } from "./describe.ts";
import { COMPASS, SIDES } from "./grid.ts";
import { linkAt, pileAt, seatsAt, standeesAt, ways } from "./layout.ts";
import { LinkPicture } from "./Link.tsx";
import "./roomSheet.css";

function Lurker({ standee }: { standee: Standee }) {
  const { name, rules, bad_stuff } = cardInfo(standee.card);
  return (
    <div class="lurker">
      <button type="button" aria-label={`Read ${name}`} {...enlarges(standee.card)}>
        <Token card={standee.card} />
      </button>
      <div>
        <p>
          <b>{name}, strength {standee.strength}.</b> {standeeNote(standee)}
        </p>
        <p>
          <Keywords text={`${rules} ${bad_stuff && `Bad Stuff: ${bad_stuff}`}`} />
        </p>
        {standee.enhancers.map((card) => <CardChip key={card} card={card} />)}
      </div>
    </div>
  );
}

function Exits({ room: { place, arrows } }: { room: LaidRoom }) {
  return (
    <Field legend="Ways out" note="Monsters follow the Monster Die’s colour">
      <ul class="ways-out">
        {SIDES.map((step, side) => {
          const { face, back } = linkAt(place + step)!;
          const beyond = roomAt(place + 2 * step) ? ` to ${roomName(place + 2 * step)}` : " to the unexplored";
          return (
            <li key={side}>
              <span class="key-picture" aria-hidden="true">
                <LinkPicture face={face} back={back} />
              </span>
              <p>
                <b>{capital(COMPASS[side])}:</b> {linkName(face)}
                {face !== "wall" && beyond}. {portalNote(place + step)}
              </p>
              <span>
                {DIE_COLOURS.filter((_, colour) => arrows[colour] === side).map((colour) => (
                  <span key={colour} class={`chip ${colour}`}>{capital(colour)}</span>
                ))}
              </span>
            </li>
          );
        })}
      </ul>
    </Field>
  );
}

export function RoomSheet({ place }: { place: number }) {
  const [room, pile, seats, standees] = [roomAt(place), pileAt(place), seatsAt(place), standeesAt(place)];
  const info = room && cardInfo(room.card);
  const below = (
    <>
      {ways.value.get(place)?.map(({ move, route }, at) => (
        <button key={at} type="button" class="button slim move yes" onClick={() => finish(move)}>
          <span>{route ? "Walk here" : "Choose this room"}{route && <small>{routeNote(route)}</small>}</span>
        </button>
      ))}
      <div class="buttons">
        {room && litCards.value.has(room.card) && (
          <button type="button" class="button yes" onClick={() => zoom(room.card)}>Make the Deal…</button>
        )}
        <button type="button" class="button quiet" onClick={closeSheet}>Back to the board</button>
      </div>
    </>
  );
  return (
    <Sheet title={info?.name ?? "Unexplored"} glyph={info?.icon || "wooden-door"} onClose={closeSheet} below={below}>
      <p class="prompt">
        <Keywords text={info ? info.rules || "It has no rule of its own." : "Nobody has been here yet."} />
      </p>
      {info?.flavor && <p class="room-flavor soft">{info.flavor}</p>}
      {room?.searched && (
        <p class="prompt bad">
          <Keywords text={`${SEARCHED[room.searched]}.`} />
        </p>
      )}
      {standees.length > 0 && (
        <Field legend="Monsters">
          {standees.map((standee) => <Lurker key={standee.card} standee={standee} />)}
        </Field>
      )}
      {pile && (
        <Field legend="Dropped here">
          <p class="in-room">
            {pile.gold > 0 && <span class="chip">{gold(pile.gold)}</span>}
            {pile.cards.map((card) => <CardChip key={card} card={card} />)}
          </p>
        </Field>
      )}
      {seats.length > 0 && (
        <Field legend="Who is here">
          <p class="in-room">
            {seats.map((seat) => (
              <span key={seat} class="concerned">
                <Face seat={seat} />
                {subject(seat)}
              </span>
            ))}
          </p>
        </Field>
      )}
      {room && <Exits room={room} />}
    </Sheet>
  );
}
