import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { react } from "../fx/react.ts";
import { closeSeatSheets, removing, seatSheet } from "../lobby/asking.ts";
import { Doorstep } from "../lobby/Doorstep.tsx";
import { stillKnocking } from "../lobby/LostLink.tsx";
import { BigScreen, InvitationPage, Lobby, ScreenLobby, SeatSheets } from "../lobby/onDemand.ts";
import { becomeScreen } from "../state/deal.ts";
import { latest, seatedAt } from "../state/game.ts";
import { closedBecause, join, link, settings } from "../state/link.ts";
import { amongFriends, hosting, room } from "../state/room.ts";
import { offerToResume, preferences, screens, seats, tokenIn } from "../state/stored.ts";
import { compact } from "../state/ui.ts";
import { Table } from "./Table.tsx";

interface Props {
  table: string;
  screen: boolean;
}

function Joined({ table, screen, token }: Props & { token: string }) {
  const seated = seatedAt.value === table;
  const stage = room.value?.stage;

  useLayoutEffect(() => join(table, token, react), []);
  useEffect(() => closeSeatSheets, []);
  useEffect(() => void (stage && !screen && offerToResume(table, stage !== "over")), [stage]);
  useEffect(() => {
    if (!seated || !hosting.value || amongFriends.value) return;
    const { botSpeed } = preferences.peek();
    if (latest.value.bot_speed !== botSpeed) settings(latest.value.pace, botSpeed);
  }, [seated]);

  if (link.value === "closed") return <Doorstep text={closedBecause.value} stuck />;
  if (!seated && stage !== "lobby") {
    const lost = link.value === "lost";
    return <Doorstep text={lost ? stillKnocking() : "Shuffling…"} stuck={lost} />;
  }
  const [Waiting, Playing] = screen && !compact.value ? [ScreenLobby, BigScreen] : [Lobby, Table];
  return (
    <>
      {seated ? <Playing key={room.value?.game} /> : <Waiting />}
      {(seatSheet.value || removing.value) && <SeatSheets />}
    </>
  );
}

function NewScreen({ table }: { table: string }) {
  const [problem, setProblem] = useState("");
  useEffect(() => void becomeScreen(table).then(setProblem), []);
  return <Doorstep text={problem || "Warming up…"} stuck={!!problem} />;
}

/** Joins the table that the address names. With no place there, the address is an invitation. */
export function TablePage({ table, screen }: Props) {
  // A token that has stopped working is forgotten, but the page stays to say why.
  const token = useRef("");
  token.current ||= tokenIn((screen ? screens : seats).value.tokens, table);
  if (token.current) return <Joined table={table} screen={screen} token={token.current} />;
  return screen ? <NewScreen table={table} /> : <InvitationPage code={table} />;
}
