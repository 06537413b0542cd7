import { Glyph } from "../parts/Glyph.tsx";
import { latest } from "../state/game.ts";
import { room, venue } from "../state/room.ts";
import { replayPath } from "../state/route.ts";

/** The replay, and what proves that the dice and shuffles were settled before the deal. */
export function Keepsakes() {
  if (!venue.value || !room.value) return null;
  const [{ table }, { game }, { seed, seed_hash }] = [venue.value, room.value, latest.value];
  return (
    <section class="panel keepsakes" aria-label="The record">
      <a class="button slim" href={replayPath(table, game)} target="_blank">
        <Glyph name="film-projector" />Watch the replay
      </a>
      <a class="button slim" href={`/api/tables/${table}/replays/${game}`} download>
        <Glyph name="save-arrow" />Export
      </a>
      <dl>
        <div>
          <dt class="soft">Hash at the deal</dt>
          <dd>{seed_hash}</dd>
        </div>
        <div>
          <dt class="soft">Its secret seed</dt>
          <dd>{seed}</dd>
        </div>
      </dl>
    </section>
  );
}
