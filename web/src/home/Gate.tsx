import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Door, Logo, Torch } from "../parts/Scenery.tsx";
import "./home.css";

/** The door, with a form beside it. */
export function Gate({ children }: { children: ComponentChildren }) {
  return (
    <div class="gate">
      <header>
        <Logo />
        <p class="motto">Slay monsters. Hoard loot. Let your friends down.</p>
        <div class="doorway">
          <Torch />
          <Door />
          <Torch />
        </div>
      </header>
      {children}
    </div>
  );
}

/** For a form whose buttons ask the server for something. `attempt` makes an event handler. */
export function useAttempt() {
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const attempt = (request: () => Promise<string>) => async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    setProblem(await request());
    setBusy(false);
  };
  return { attempt, busy, complaint: problem && <p class="prompt bad" role="alert">{problem}</p> };
}
