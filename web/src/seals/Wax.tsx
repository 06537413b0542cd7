import { classes } from "../parts/classes.ts";
import type { SealsView } from "../wire.ts";
import "./wax.css";

const RIM = "M20 2l6 2 6 1 2 6 4 5-1 6 0 6-5 4-4 5-7 0-6 1-5-5-6-3-1-7-1-6 4-5 2-6 7-2z";

/** A blob of sealing wax with its number, whole or split in two. */
export function Wax({ nth, broken, next }: { nth: number; broken: boolean; next?: boolean }) {
  return (
    <span class={classes("wax-blob", broken && "broken", next && "next")} aria-hidden="true">
      {["left", "right"].map((half) => (
        <svg key={half} viewBox="0 0 40 40" class={half}>
          <path d={RIM} />
          <circle cx="20" cy="20" r="11.5" />
          <text x="20" y="26.5">{nth}</text>
        </svg>
      ))}
    </span>
  );
}

export function WaxRow({ seals }: { seals: SealsView }) {
  const open = seals.open.length;
  return (
    <span class="wax-row">
      {Array.from(
        { length: seals.last },
        (_, at) => <Wax key={at} nth={at + 1} broken={at < open} next={at === open} />,
      )}
    </span>
  );
}
