import { useState } from "preact/hooks";
import { reopen, start } from "../state/link.ts";
import { amongFriends, host, hosting, members } from "../state/room.ts";
import { goTo } from "../state/route.ts";
import { WorkshopLink } from "../table/Tools.tsx";
import { listed } from "../words/phrases.ts";

function hint(): string {
  if (!hosting.value) {
    return `Waiting for ${host.value?.name ?? "a host"} to call a rematch or open the lobby.`;
  }
  const watchers = members.value.filter((member) => member.role === "spectator" && member.present);
  return watchers.length
    ? `${listed(watchers.map((each) => each.name))} can take a seat from the lobby.`
    : "";
}

export function WhatNext({ review }: { review: () => void }) {
  const [busy, setBusy] = useState(false);
  const once = (request: () => Promise<boolean>) => async () => {
    setBusy(true);
    await request();
    setBusy(false);
  };
  return (
    <div class="buttons">
      {hint() && <p class="awaiting" role="status">{hint()}</p>}
      <button type="button" class="button quiet" onClick={() => goTo("")}>Home</button>
      <WorkshopLink />
      <button type="button" class="button quiet" onClick={review}>See the table</button>
      {hosting.value && (
        <>
          <button type="button" class="button quiet" disabled={busy} onClick={once(reopen)}>
            {amongFriends.value ? "Back to the lobby" : "Invite friends"}
          </button>
          <button type="button" class="button hot" disabled={busy} onClick={once(start)}>
            {amongFriends.value ? "Rematch!" : "Play again"}
          </button>
        </>
      )}
    </div>
  );
}
