import { link } from "../state/link.ts";

export function LostLink() {
  return link.value === "lost"
    ? <p class="notice" role="alert">The link to the table is lost. Reconnecting…</p>
    : null;
}
