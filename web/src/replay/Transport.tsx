// The buttons, the slider and the keys that move through a replay.

import { useLayoutEffect } from "preact/hooks";
import { chancesNow } from "./Chances.tsx";
import { at, cycleSpeed, frame, last, playing, seek, seekTurn, speed, togglePlay } from "./playback.ts";

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => seek(at.value - 1),
  ArrowRight: () => seek(at.value + 1),
  PageUp: () => seekTurn(-1),
  PageDown: () => seekTurn(1),
  "Shift+ArrowLeft": () => seekTurn(-1),
  "Shift+ArrowRight": () => seekTurn(1),
  Home: () => seek(0),
  End: () => seek(last.value),
  " ": togglePlay,
};

const SHAPES = {
  turnBack: "M3 5h3v14H3zM14 5v14l-8-7zM22 5v14l-8-7z",
  back: "M5 5h3v14H5zM19 5v14L8 12z",
  play: "M7 3v18l14-9z",
  pause: "M5 4h5v16H5zM14 4h5v16h-5z",
  on: "M16 5h3v14h-3zM5 5v14l11-7z",
  turnOn: "M18 5h3v14h-3zM10 5v14l8-7zM2 5v14l8-7z",
};

function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  if (event.key === " " && (event.target as Element).closest("button, [role=button]")) return;
  const run = KEYS[(event.shiftKey ? "Shift+" : "") + event.key];
  if (!run) return;
  event.preventDefault();
  run();
}

function Key(props: { label: string; press: string; hint: string; shape: string; look?: string }) {
  return (
    <button
      type="button"
      class={`button square ${props.look ?? "quiet"}`}
      aria-label={props.label}
      title={`${props.label} (${props.hint})`}
      onClick={KEYS[props.press]}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={props.shape} />
      </svg>
    </button>
  );
}

export function place(): string {
  const turn = frame.value.table.turn_number;
  return `${turn ? `Turn ${turn}` : "The deal"}, step ${at.value} of ${last.value}`;
}

export function Scrubber() {
  return (
    <input
      class="scrubber"
      type="range"
      aria-label="Place in the game"
      aria-valuetext={`${place()}. ${chancesNow()}`}
      max={last.value}
      value={at.value}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Transport() {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const on = playing.value;
  return (
    <div class="transport">
      <Key label="Back a turn" press="PageUp" hint="Shift ←" shape={SHAPES.turnBack} />
      <Key label="Back a step" press="ArrowLeft" hint="←" shape={SHAPES.back} />
      <Key
        label={on ? "Pause" : "Play"}
        press=" "
        hint="Space"
        shape={SHAPES[on ? "pause" : "play"]}
        look="yes"
      />
      <Key label="On a step" press="ArrowRight" hint="→" shape={SHAPES.on} />
      <Key label="On a turn" press="PageDown" hint="Shift →" shape={SHAPES.turnOn} />
      <button type="button" class="button square quiet" title="Speed" onClick={cycleSpeed}>
        <span class="unseen">Speed</span> {speed.value}×
      </button>
    </div>
  );
}
