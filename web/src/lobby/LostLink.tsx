import { handingOn, link, lockedOut, lostBecause } from "../state/link.ts";

const why = (usual: string, trying: string) =>
  lockedOut.value ? lostBecause.value : `${lostBecause.value || usual} ${trying}`;

/** For a page that has yet to be let in. */
export const stillKnocking = () => why("The server does not answer.", "Still knocking…");

export function LostLink() {
  if (link.value !== "lost") return null;
  const usual = handingOn.value
    ? "The server has stopped. Your place is kept."
    : "The link to the table is lost.";
  return <p class="notice lost-link" role="alert">{why(usual, "Reconnecting…")}</p>;
}
