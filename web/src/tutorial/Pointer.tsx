import { useEffect, useState } from "preact/hooks";
import { classes } from "../parts/classes.ts";
import { Glyph } from "../parts/Glyph.tsx";
import type { Coach } from "../wire.ts";
import { nextPress, subjects } from "./pointing.ts";

/** Cards fly, sheets slide and rows scroll, and none of them says when it has stopped. */
const FOLLOW_MS = 80;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function around(elements: HTMLElement[]): Box | null {
  if (!elements.length) return null;
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const edge = (side: "left" | "top" | "right" | "bottom") => boxes.map((box) => Math.round(box[side]));
  const [left, top] = [Math.min(...edge("left")), Math.min(...edge("top"))];
  return { left, top, width: Math.max(...edge("right")) - left, height: Math.max(...edge("bottom")) - top };
}

/** The focus goes along, so that a keyboard needs only Enter and a screen reader says why. */
function take(element: HTMLElement): () => void {
  element.setAttribute("data-coached", "");
  element.setAttribute("aria-describedby", "coach-line");
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  element.focus({ preventScroll: true });
  return () => {
    element.removeAttribute("data-coached");
    element.removeAttribute("aria-describedby");
  };
}

/** A ring and a pointing hand, on what to press or on what is being talked about. */
export function Pointer({ coach }: { coach: Coach }) {
  const [box, setBox] = useState<Box | null>(null);
  useEffect(() => {
    let target: HTMLElement | undefined;
    let release: (() => void) | undefined;
    function follow(): void {
      const wanted = nextPress(coach);
      // A disabled button cannot take the focus.
      const found = wanted?.matches(":disabled") ? undefined : wanted;
      if (found !== target) {
        release?.();
        target = found;
        release = found && take(found);
      }
      const now = around(coach.spot || !found ? subjects(coach) : [found]);
      setBox((old) => JSON.stringify(old) === JSON.stringify(now) ? old : now);
    }
    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    return () => {
      clearInterval(timer);
      release?.();
    };
  }, [coach]);
  if (!box) return null;
  const style = Object.fromEntries(Object.entries(box).map(([side, size]) => [side, `${size}px`]));
  return (
    <div class={classes("pointer", box.top < innerHeight / 4 && "from-below")} style={style}>
      {!coach.spot && <Glyph name="pointing" inked />}
    </div>
  );
}
