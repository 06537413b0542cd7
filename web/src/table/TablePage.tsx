import { useEffect, useLayoutEffect } from "preact/hooks";
import { react } from "../fx/react.ts";
import { Door, Logo } from "../parts/Scenery.tsx";
import { latest, seatedAt, view } from "../state/game.ts";
import { closedBecause, join, link } from "../state/link.ts";
import { goTo } from "../state/route.ts";
import { setBotSpeed } from "../state/settings.ts";
import { preferences, seats, stopOffering } from "../state/stored.ts";
import { Table } from "./Table.tsx";

export function Doorstep({ text, stuck }: { text: string; stuck: boolean }) {
  return (
    <main class="doorstep">
      <Logo />
      <Door />
      <p role="status">{text}</p>
      {stuck && <button type="button" class="button hot" onClick={() => goTo("")}>Back to the start</button>}
    </main>
  );
}

/** Joins the table that the address names, and shows it once it answers. */
export function TablePage({ table }: { table: string }) {
  const token = seats.value.tokens[table];
  const seated = seatedAt.value === table;
  const ended = !token || link.value === "closed" || (seated && view.value.phase === "over");

  useLayoutEffect(() => typeof token === "string" ? join(table, token, react) : undefined, [token]);
  useEffect(() => void (ended && stopOffering(table)), [ended]);
  useEffect(() => {
    const { botSpeed } = preferences.peek();
    if (seated && latest.value.bot_speed !== botSpeed) setBotSpeed(botSpeed);
  }, [seated]);

  if (typeof token !== "string") return <Doorstep text="This browser has no seat at that table." stuck />;
  if (link.value === "closed") return <Doorstep text={closedBecause.value} stuck />;
  if (seated) return <Table />;
  const lost = link.value === "lost";
  return <Doorstep text={lost ? "The server does not answer. Still knocking…" : "Shuffling…"} stuck={lost} />;
}
