import { link, lostBecause } from "../state/link.ts";

/** For a page that has yet to be let in. */
export const stillKnocking = () => `${lostBecause.value || "The server does not answer."} Still knocking…`;

export function LostLink() {
  return link.value === "lost"
    ? <p class="notice" role="alert">{lostBecause.value || "The link to the table is lost."} Reconnecting…</p>
    : null;
}
