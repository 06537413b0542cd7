// The buttons that start a game with one card in it.

import { useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { tablePath } from "../state/route.ts";
import { forgetSeat, profile, rememberSeat, stored } from "../state/stored.ts";
import type { CardInfo, GameName, Games, Seated, Trial } from "../wire.ts";
import { attempt, call, packApi } from "./api.ts";
import { useBench } from "./bench.ts";

export function goToTable(place: Seated): void {
  rememberSeat(place);
  location.assign(tablePath(place.table));
}

const lastTrial = stored("trial", { table: "", token: "" });

/** A browser keeps only so many seats, and trials must not crowd out real games. */
async function replaceLastTrial(place: Seated): Promise<void> {
  const last = lastTrial.peek();
  lastTrial.value = place;
  if (!last.table) return;
  const { games: [game] } = await call<Games>("POST", "games", { places: [last] });
  const outgrown = game && (game.game > 1 || game.stage === "lobby");
  if (!outgrown) forgetSeat(last.table, last.token);
}

/** Each is a label, and whether it puts the card in the hand. The likelier wish comes first. */
function ways({ deck, kind, type }: CardInfo, game: GameName): [string, boolean][] {
  if (deck === "seal") return [["Try it, opened", false]];
  if (deck === "room") return [[type ? "Try it as the Entrance" : "Try it as the first room", false]];
  if (deck === "monster") return [["Try it in the first room", false]];
  const held: [string, boolean] = ["Try it in my hand", true];
  if (deck === "treasure") return [held, ["Try it as the first loot", false]];
  if (game === "quest") return [held, ["Try it as my first draw", false]];
  const kicked: [string, boolean] = ["Try it behind the door", false];
  return kind === "monster" || kind === "curse" ? [kicked, held] : [held, kicked];
}

interface Props {
  card: number;
  face: CardInfo;
  /** Resolves once the card is ready to be saved. */
  settle: () => Promise<void>;
}

export function Tryout({ card, face, settle }: Props) {
  const { draft } = useBench();
  const [busy, setBusy] = useState(false);
  async function start(in_hand: boolean): Promise<void> {
    await settle();
    await draft.flush();
    const { name, sex, avatar, pace } = profile.peek();
    const trial: Trial = { card, in_hand, player: { name, sex, avatar }, pace };
    const place = await call<Seated>("POST", packApi(draft.id, "trials"), trial);
    await replaceLastTrial(place);
    goToTable(place);
  }
  return (
    <div class="tryout">
      {ways(face, draft.game).map(([label, inHand], at) => (
        <button
          key={label}
          type="button"
          class={at ? "button slim" : "button slim hot"}
          disabled={busy}
          onClick={async () => {
            setBusy(true);
            await attempt(start(inHand));
            setBusy(false);
          }}
        >
          <Glyph name={inHand ? "two-cards" : "boot-kick"} />
          {label}
        </button>
      ))}
    </div>
  );
}
