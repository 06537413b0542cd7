// A room of the dungeon, or the dark where one could be.

import { useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import { cardInfo, events, view } from "../state/game.ts";
import type { LaidRoom } from "../wire.ts";
import { DIE_COLOURS, initial, roomAt, SEARCHED } from "../words/dungeon.ts";
import { exitsOf, roomName } from "./describe.ts";
import { COMPASS, positioned } from "./grid.ts";
import { board, myPlace, pileAt, pointed, seatsAt, standeesAt, type Way, ways, wayTo } from "./layout.ts";
import "./spot.css";
import { inspect, touchable } from "./touching.ts";

export const lastProwl = () => events.value.findLastIndex((e) => e.kind === "roll" && e.word === "prowl");

function Arrows({ room }: { room: LaidRoom }) {
  const roll = lastProwl();
  const flashes = (colour: number) => roll >= 0 && colour === board.value.die - 1;
  return COMPASS.map((name, side) => (
    <span key={name} class={`exits to-${name}`}>
      {room.arrows.map((towards, colour) =>
        towards === side && (
          <i
            key={flashes(colour) ? `rolled ${roll}` : colour}
            class={classes(DIE_COLOURS[colour], flashes(colour) && "rolled")}
          >
            {initial(DIE_COLOURS[colour])}
          </i>
        )
      )}
    </span>
  ));
}

function Floor({ room, found }: { room: LaidRoom; found: boolean }) {
  const { name, icon, hue } = cardInfo(room.card);
  const busy = standeesAt(room.place).length + seatsAt(room.place).length > 0;
  return (
    <span class={classes("floor", busy && "busy", found && "found")} style={{ "--hue": hue }}>
      <Glyph name={icon || "wooden-door"} inked />
      <Arrows room={room} />
      <span class="plate num">{name}</span>
      {room.searched && (
        <span class={`rummaged ${room.searched}`} title={SEARCHED[room.searched]}>
          <Glyph name="magnifying-glass" />
          {room.searched === "looted" ? "×" : "−"}
        </span>
      )}
      {pileAt(room.place) && (
        <span class="heap">
          <Glyph name="swap-bag" inked />
        </span>
      )}
    </span>
  );
}

function Fare({ way: { route } }: { way: Way }) {
  if (!route) return <span class="fare num">Here?</span>;
  return (
    <span class={classes("fare num", route.ends && "perilous")}>
      <Glyph name="footprint" />
      {route.cost}
      {route.ends && <Glyph name={route.ends === "boss" ? "crown" : "crossed-swords"} />}
    </span>
  );
}

export function Spot({ place }: { place: number }) {
  const [room, way] = [roomAt(place), wayTo(place)];
  const [wasDark] = useState(!room);
  const here = place === myPlace();
  const looks = [
    way && "open",
    here && "here",
    !way && !here && ways.value.size > 0 && "far",
    view.value.fight?.odds?.place === place && "embattled",
    exitsOf(pointed.value).includes(place) && "beyond",
  ];
  return (
    <div class={classes("spot", ...looks)} style={positioned(place)}>
      <button type="button" {...touchable(place)}>
        {room ? <Floor room={room} found={wasDark} /> : (
          <span class="dark">
            <span class="num">?</span>
            {way ? "Explore" : "Unexplored"}
          </span>
        )}
        {way ? <Fare way={way} /> : here && <span class="fare num you">You</span>}
      </button>
      {way && room && (
        <button
          type="button"
          class="look"
          tabIndex={-1}
          aria-label={`Look at ${roomName(place)}`}
          onClick={() => inspect(place)}
        >
          <Glyph name="magnifying-glass" />
        </button>
      )}
    </div>
  );
}
