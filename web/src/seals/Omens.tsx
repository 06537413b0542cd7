// The room goes to ruin as the Seals open: a crack for each, a red sky, and rising embers.

import { view } from "../state/game.ts";
import type { SealsView } from "../wire.ts";
import { stillShut, warning } from "../words/seals.ts";
import "./omens.css";

const CRACKS = [
  "M0 78l7-4 3 5 8-7 5 2 6-6M10 79l2 9 5 4",
  "M100 30l-6 5-3-4-7 8-5-1-5 7M91 31l-2-9-5-3",
  "M62 100l-2-9 4-6-5-8 2-7-3-6M64 85l7-3 3-7",
  "M0 24l6 6 4-3 6 9 6 1 4 8 6 2M16 36l-2 9 3 6",
  "M100 86l-8-5-3 4-6-10-6 1-4-9M83 75l2-10-3-7",
  "M36 100l3-10-4-7 7-9-1-9 6-8-2-10 5-9-1-12 3-9-2-17M47 57l7 2 5-6 8 1M42 74l-9-6-3-9",
];
const EMBERS_A_SEAL = 3;

/** For the element that holds a whole table. The style sheets take the mood from these. */
export function doom() {
  const { seals, phase } = view.value;
  if (!seals) return {};
  const near = phase !== "over" && warning(stillShut(seals));
  return {
    style: { "--doom": seals.open.length / seals.last },
    "data-seals": seals.open.length,
    "data-dread": near ? stillShut(seals) : undefined,
  };
}

export function Omens({ seals }: { seals: SealsView }) {
  const open = seals.open.length;
  return (
    <div class="omens" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {CRACKS.slice(0, open).map((crack) => (
          <g key={crack}>
            <path d={crack} />
            <path d={crack} />
          </g>
        ))}
      </svg>
      {Array.from(
        { length: Math.max(0, open - 1) * EMBERS_A_SEAL },
        (_, at) => <i key={at} style={{ "--across": at * 37 % 97, "--lag": at * 5 % 9 }} />,
      )}
    </div>
  );
}
