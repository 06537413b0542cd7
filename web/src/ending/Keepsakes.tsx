// What is left of a finished game. The guided game has no room, and leaves nothing.

import { Glyph } from "../parts/Glyph.tsx";
import { latest } from "../state/game.ts";
import { room, venue } from "../state/room.ts";
import { replayPath } from "../state/route.ts";

export function Keepsakes() {
  if (!venue.value || !room.value) return null;
  const [{ table }, { game }] = [venue.value, room.value];
  return (
    <div class="keepsakes">
      <a class="button slim" href={replayPath(table, game)} target="_blank">
        <Glyph name="film-projector" />Watch the replay
      </a>
      <a class="button slim" href={`/api/tables/${table}/replays/${game}`} download>
        <Glyph name="save-arrow" />Export
      </a>
    </div>
  );
}

/** What proves that the dice and shuffles were settled before the deal. */
export function Seed() {
  if (!room.value || room.value.trial) return null;
  return (
    <dl class="panel seed">
      <dt class="soft">Hash at the deal</dt>
      <dd>{latest.value.seed_hash}</dd>
      <dt class="soft">Its secret seed</dt>
      <dd>{latest.value.seed}</dd>
    </dl>
  );
}
