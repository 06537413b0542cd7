// What will be played. The host picks, and everyone else looks on.

import { Choices, Field } from "../parts/Choices.tsx";
import { configure, settings } from "../state/link.ts";
import { hosting, room, venue } from "../state/room.ts";
import type { Choice, Pace } from "../wire.ts";

export const PACES: Record<Pace, { label: string; note: string }> = {
  relaxed: { label: "Relaxed", note: "6 s to butt in on a fight" },
  brisk: { label: "Brisk", note: "2.6 s to butt in on a fight" },
  no_clock: { label: "No clock", note: "Everyone passes by hand" },
};

interface PicksProps {
  legend: string;
  choices: Choice[];
  picked: string[];
  onChange: (picked: string[]) => void;
}

function Picks({ legend, choices, picked, onChange }: PicksProps) {
  const shown = choices.filter(({ name }) => hosting.value || picked.includes(name));
  const flip = (name: string) =>
    onChange(picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name]);
  return (
    <Field legend={legend} note={!picked.length && "None"}>
      <div class="picks">
        {shown.map(({ name, title, text }) => {
          const words = [<span key="title">{title}</span>, <small key="text">{text}</small>];
          return hosting.value
            ? (
              <button
                key={name}
                type="button"
                class="pick"
                aria-pressed={picked.includes(name)}
                onClick={() => flip(name)}
              >
                {words}
              </button>
            )
            : <p key={name} class="picked">{words}</p>;
        })}
      </div>
    </Field>
  );
}

export function Options() {
  const { packs, rules, pace, bot_speed } = room.value!;
  return (
    <>
      {hosting.value
        ? (
          <Choices
            legend="Pace"
            note={PACES[pace].note}
            value={pace}
            onChange={(pace) => settings(pace, bot_speed)}
            choices={Object.entries(PACES).map(([value, { label }]) => ({ value: value as Pace, label }))}
          />
        )
        : (
          <Field legend="Pace">
            <p class="picked">
              <span>{PACES[pace].label}</span>
              <small>{PACES[pace].note}</small>
            </p>
          </Field>
        )}
      <Picks
        legend="Packs"
        choices={venue.value!.packs}
        picked={packs}
        onChange={(packs) => configure(packs, rules)}
      />
      <Picks
        legend="House rules"
        choices={venue.value!.rules}
        picked={rules}
        onChange={(rules) => configure(packs, rules)}
      />
    </>
  );
}
