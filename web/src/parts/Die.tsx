import "./die.css";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Face 0 is a die not yet rolled. */
export function Die({ face }: { face: number }) {
  return (
    <span class="die" role="img" aria-label={face ? `A die showing ${face}` : "A die, not yet rolled"}>
      {face
        ? PIPS[face].map((at) => (
          <i key={at} style={{ gridArea: `${1 + Math.floor(at / 3)} / ${1 + at % 3}` }} />
        ))
        : <b>?</b>}
    </span>
  );
}
