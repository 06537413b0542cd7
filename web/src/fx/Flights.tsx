// Cards in the air. They are only pictures: the table beneath is already up to date.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { CardBack, CardFace } from "../parts/Card.tsx";
import { NONE } from "../wire.ts";
import "./fx.css";

export interface Flight {
  /** NONE flies face down. */
  card: number;
  treasure: boolean;
  /** Names of `data-anchor` elements. */
  from: string;
  to: string;
}

const FLIGHT_MS = 520;
const STAGGER_MS = 90;
const MOST_IN_THE_AIR = 8;

const flights = signal<(Flight & { id: number; delay: number })[]>([]);
let lastId = 0;

export function launch(wanted: Flight[]): void {
  const fresh = wanted.slice(0, MOST_IN_THE_AIR).map((flight, at) => ({
    ...flight,
    id: ++lastId,
    delay: at * STAGGER_MS,
  }));
  if (fresh.length) flights.value = [...flights.peek(), ...fresh].slice(-MOST_IN_THE_AIR);
}

/** A phone shows no decks, so their cards come and go by the edge of the screen. */
function spot(anchor: string): string {
  const box = document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : `-60px ${innerHeight * .35}px`;
}

function InTheAir({ id, card, treasure, from, to, delay }: Flight & { id: number; delay: number }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frames = [
      { translate: spot(from), scale: .5, rotate: "-14deg", opacity: 0 },
      { scale: 1, opacity: 1, offset: .2 },
      { scale: 1, opacity: 1, offset: .8 },
      { translate: spot(to), scale: .6, rotate: "6deg", opacity: 0 },
    ];
    ref.current!.animate(frames, { duration: FLIGHT_MS, delay, easing: "ease-in-out" }).onfinish = () =>
      flights.value = flights.peek().filter((flight) => flight.id !== id);
  }, []);
  return (
    <div class="flight" ref={ref}>
      {card === NONE ? <CardBack back={treasure ? "treasure" : "door"} /> : (
        <span class="card">
          <CardFace card={card} />
        </span>
      )}
    </div>
  );
}

export function Flights() {
  useEffect(() => () => void (flights.value = []), []);
  return (
    <div class="flights" aria-hidden="true">
      {flights.value.map((flight) => <InTheAir key={flight.id} {...flight} />)}
    </div>
  );
}
