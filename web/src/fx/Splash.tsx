// A word or two, stamped over the stage for a moment.

import { signal } from "@preact/signals";
import { Glyph } from "../parts/Glyph.tsx";
import "./fx.css";

export interface Stamp {
  text: string;
  glyph: string;
  look: "gold" | "good" | "bad";
}

const SPLASH_MS = 1200;
const current = signal<Stamp | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function splash(stamp: Stamp): void {
  current.value = stamp;
  clearTimeout(timer);
  timer = setTimeout(() => current.value = null, SPLASH_MS);
}

export function Splash() {
  const stamp = current.value;
  return stamp && (
    <p class={`splash num splash-${stamp.look}`} key={stamp.text} aria-hidden="true">
      <Glyph name={stamp.glyph} inked />
      {stamp.text}
    </p>
  );
}
