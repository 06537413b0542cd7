import { Field } from "../parts/Choices.tsx";
import { figure } from "../words/phrases.ts";

export const GOLD_STEP = 100;

interface Props {
  legend: string;
  note?: string;
  shown: string;
  down: number | false;
  up: number | false;
  onChange: (value: number) => void;
  /** What the two buttons are called. */
  labels?: [string, string];
}

export function Stepper({ legend, note, shown, down, up, onChange, labels = ["One less", "One more"] }: Props) {
  const step = (to: number | false, sign: string, label: string) => (
    <button
      type="button"
      class="button square"
      aria-label={label}
      disabled={to === false}
      onClick={() => to !== false && onChange(to)}
    >
      {sign}
    </button>
  );
  return (
    <Field legend={legend} note={note}>
      <div class="split stepper">
        {step(down, "−", labels[0])}
        <span class="num">{shown}</span>
        {step(up, "+", labels[1])}
      </div>
    </Field>
  );
}

/** The gold in a deal. It shows nothing if there is none to be had. */
export function GoldStepper(props: { legend: string; gold: number; most: number; onChange: (gold: number) => void }) {
  const { legend, gold, most, onChange } = props;
  if (!most) return null;
  return (
    <Stepper
      legend={legend}
      note={`Of ${figure(most)}`}
      shown={figure(gold)}
      down={gold > 0 && Math.max(0, gold - GOLD_STEP)}
      up={gold < most && Math.min(most, gold + GOLD_STEP)}
      labels={["Less gold", "More gold"]}
      onChange={onChange}
    />
  );
}
