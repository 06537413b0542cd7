import { lines } from "../state/room.ts";
import { Said } from "../table/Chat.tsx";

/** The last few things said, with no way to say more. */
export function Talk({ most }: { most: number }) {
  return (
    <div class="screen-talk" role="log" aria-label="Chat">
      {lines.value.slice(-most).map((line) => <Said key={line.id} line={line} />)}
    </div>
  );
}
