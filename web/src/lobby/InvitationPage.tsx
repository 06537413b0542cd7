import { useEffect, useState } from "preact/hooks";
import { Gate, useAttempt } from "../home/Gate.tsx";
import { freeAvatar, Identity } from "../home/Identity.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { accept, invitation } from "../state/deal.ts";
import { redirect, screenPath, tablePath } from "../state/route.ts";
import { seats, tokenIn } from "../state/stored.ts";
import type { Invitation } from "../wire.ts";
import { listed } from "../words/phrases.ts";
import { Doorstep } from "./Doorstep.tsx";

function company({ stage, players, free_seats }: Invitation): string {
  if (!players.length) return "Nobody has sat down yet.";
  const who = `${listed(players)} ${players.length === 1 ? "is" : "are"}`;
  if (stage !== "lobby") {
    return `${who} playing. Watch for now, and take a seat when they go back to the lobby.`;
  }
  return free_seats ? `${who} at the table.` : `${who} at the table, which is full. You can still watch.`;
}

function Form({ invited }: { invited: Invitation }) {
  const { attempt, busy, complaint } = useAttempt();
  const { table, host, free_seats, avatars } = invited;
  const watch = attempt(() => accept(table, "spectator", freeAvatar(avatars)));
  const sit = attempt(() => accept(table, "player", freeAvatar(avatars)));
  return (
    <div class="entrance paper">
      <h2>{host ? `${host} invites you!` : "You’re invited!"}</h2>
      <p class="prompt">{invited.plays === "quest" && "The game is Quest. "}{company(invited)}</p>
      <form
        class="new-game guest"
        aria-label="Join"
        onSubmit={free_seats ? sit : watch}
      >
        <Identity taken={avatars} />
        <div class="start">
          <button type="submit" class="button hot" disabled={busy}>
            <Glyph name={free_seats ? "wooden-chair" : "magnifying-glass"} />
            {free_seats ? "Sit down" : "Watch"}
          </button>
        </div>
      </form>
      {complaint}
      <div class="buttons">
        {free_seats > 0 && (
          <button type="button" class="button slim" disabled={busy} onClick={watch}>Just watch</button>
        )}
        <button type="button" class="button slim" onClick={() => redirect(screenPath(table))}>
          <Glyph name="tv" />Be the big screen
        </button>
      </div>
    </div>
  );
}

/** `code` may be a table's id. */
export function InvitationPage({ code }: { code: string }) {
  const [invited, setInvited] = useState<Invitation | string | null>(null);
  useEffect(() => {
    let wanted = true;
    invitation(code).then((found) => {
      if (!wanted) return;
      // Whoever follows the link a second time goes back to their place.
      const known = typeof found !== "string" && tokenIn(seats.peek().tokens, found.table);
      if (known) redirect(tablePath(found.table));
      else setInvited(found);
    });
    return () => void (wanted = false);
  }, []);
  if (invited === null) return <Doorstep text="Knocking…" stuck={false} />;
  if (typeof invited === "string") return <Doorstep text={invited} stuck />;
  return (
    <main class="home">
      <Gate>
        <Form invited={invited} />
      </Gate>
    </main>
  );
}
