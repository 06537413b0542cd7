// The gate of a server that has a password. It is served at whatever address was asked for.

import "../base.css";
import { render } from "preact";
import { useRef, useState } from "preact/hooks";
import { Gate, useAttempt } from "../home/Gate.tsx";
import type { Problem } from "../wire.ts";
import "../parts/dialog.css";
import "./password.css";

/** Gives the reason if the door stays shut. */
async function knock(password: string): Promise<string> {
  try {
    const reply = await fetch("/api/password", { method: "POST", body: JSON.stringify({ password }) });
    if (!reply.ok) return (await reply.json() as Problem).reason;
  } catch {
    return "The server does not answer. Is it still running?";
  }
  location.reload();
  return "";
}

function PasswordPage() {
  const [password, setPassword] = useState("");
  const { attempt, busy, complaint } = useAttempt();
  const invited = /^\/[jt]\//.test(location.pathname);
  const entry = useRef<HTMLInputElement>(null);
  async function give(): Promise<string> {
    const reason = await knock(password);
    // What was typed cannot be seen, so the next try should replace it.
    entry.current?.select();
    return reason;
  }
  return (
    <main class="home locked">
      <Gate>
        <form class="entrance paper" aria-label="Password" onSubmit={attempt(give)}>
          <h2>This door won’t kick</h2>
          <p class="prompt">
            It wants a password. Ask whoever {invited ? "invited you" : "runs this server"}.
          </p>
          <label class="your-name">
            <span class="num">Password</span>
            <input
              ref={entry}
              class="entry"
              type="password"
              autocomplete="current-password"
              autofocus
              required
              value={password}
              onInput={(event) => setPassword(event.currentTarget.value)}
            />
          </label>
          {complaint}
          <div class="start">
            <button type="submit" class="button hot" disabled={busy}>Let me in</button>
          </div>
        </form>
      </Gate>
    </main>
  );
}

render(<PasswordPage />, document.getElementById("app")!);
