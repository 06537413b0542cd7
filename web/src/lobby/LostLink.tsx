import { link, lockedOut, lostBecause } from "../state/link.ts";

const why = (usual: string, trying: string) =>
  lockedOut.value ? lostBecause.value : `${lostBecause.value || usual} ${trying}`;

/** For a page that has yet to be let in. */
export const stillKnocking = () => why("The server does not answer.", "Still knocking…");

export function LostLink() {
  return link.value === "lost"
    ? <p class="notice lost-link" role="alert">{why("The link to the table is lost.", "Reconnecting…")}</p>
    : null;
}
