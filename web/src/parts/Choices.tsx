import type { ComponentChildren } from "preact";
import "./choices.css";

export interface Choice<T> {
  value: T;
  label: ComponentChildren;
  disabled?: boolean;
}

interface Props<T> {
  legend: string;
  note?: ComponentChildren;
  choices: Choice<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few, as a row of tiles. */
export function Choices<T>({ legend, note, choices, value, onChange }: Props<T>) {
  return (
    <Field legend={legend} note={note}>
      <div class="choices">
        {choices.map((choice) => (
          <button
            type="button"
            key={String(choice.value)}
            class="pick"
            aria-pressed={choice.value === value}
            disabled={choice.disabled}
            onClick={() => onChange(choice.value)}
          >
            {choice.label}
          </button>
        ))}
      </div>
    </Field>
  );
}

export function Field(props: { legend: string; note?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="field" role="group" aria-label={props.legend}>
      <p class="legend">
        <span class="num">{props.legend}</span>
        <span class="soft">{props.note}</span>
      </p>
      {props.children}
    </div>
  );
}
