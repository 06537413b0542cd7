// What the camera should be looking at.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hint } from "../hints/state.ts";
import { me, view } from "../state/game.ts";
import { NONE } from "../wire.ts";
import { frame, setClearing, taken } from "./camera.ts";
import { dragging } from "./gestures.ts";
import { board, myPlace, pointed, ways } from "./layout.ts";

const hinted = () => hint.value?.move?.place ?? NONE;

/** The most important place comes first. */
function action(): number[] {
  const { fight, turn, question } = view.value;
  const lit = [...ways.value.keys()];
  if (lit.includes(hinted())) return [hinted(), myPlace()];
  if (question?.kind === "place" && lit.length) return lit;
  return [fight?.odds?.place ?? board.value.pawns[turn].place, ...lit];
}

export function follow(): void {
  taken.value = { pan: false, zoom: false };
  frame(action());
}

/** A player who has looked away is brought back only for something of their own, and keeps their zoom. */
export function useFollowing(windowRef: RefObject<HTMLElement | null>, clearingRef: RefObject<HTMLElement | null>) {
  const { turn, turn_number, question } = view.value;
  const asked = question?.kind === "place" && ways.value.size > 0;
  const mine = [myPlace(), turn === me.value ? turn_number : 0, asked, hinted()];
  const started = useRef(false);
  const keepUp = () => !taken.peek().pan && !dragging.peek() && frame(action(), started.current);

  function measure(): void {
    const [outer, inner] = [windowRef, clearingRef].map((ref) => ref.current!.getBoundingClientRect());
    const [left, top] = [inner.left - outer.left, inner.top - outer.top];
    setClearing({ left, top, right: left + inner.width, bottom: top + inner.height });
  }

  useLayoutEffect(() => void (taken.value = { ...taken.peek(), pan: false }), mine);
  useLayoutEffect(() => {
    taken.value = { pan: false, zoom: false };
    const observer = new ResizeObserver(() => {
      measure();
      keepUp();
    });
    observer.observe(clearingRef.current!);
    return () => {
      observer.disconnect();
      pointed.value = NONE;
    };
  }, []);
  useLayoutEffect(() => {
    measure();
    keepUp();
    started.current = true;
  }, [action().join(), board.value.rooms.length, ...mine]);
}
