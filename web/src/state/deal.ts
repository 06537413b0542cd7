import type { Problem, Seated } from "../wire.ts";
import { goTo } from "./route.ts";
import { profile, rememberSeat } from "./stored.ts";

/** Opens a table with the remembered choices and goes to it. Gives the reason if it cannot. */
export async function deal(): Promise<string> {
  try {
    const reply = await fetch("/api/tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(profile.peek()),
    });
    if (!reply.ok) return (await reply.json() as Problem).reason;
    const { table, token }: Seated = await reply.json();
    rememberSeat(table, token);
    goTo(table);
    return "";
  } catch {
    return "The server does not answer. Is it still running?";
  }
}
