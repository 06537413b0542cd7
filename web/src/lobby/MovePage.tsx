import { useEffect, useState } from "preact/hooks";
import { Gate, useAttempt } from "../home/Gate.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { claimSeat } from "../state/deal.ts";

/** The code works once, so it waits for a tap: a QR scanner's own little browser must not use it up. */
export function MovePage() {
  const [code, setCode] = useState(location.hash.slice(1));
  const { attempt, busy, complaint } = useAttempt();
  useEffect(() => {
    const reread = () => setCode(location.hash.slice(1));
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  return (
    <main class="home">
      <Gate>
        <form class="entrance paper" aria-label="Move your seat" onSubmit={attempt(() => claimSeat(code))}>
          <h2>Play on this device?</h2>
          <p class="prompt">Your seat and your cards come here, and leave the other device.</p>
          <label class="your-name">
            <span class="num">Code</span>
            <input
              class="entry code"
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
          </label>
          {complaint}
          <div class="start">
            <button type="submit" class="button hot" disabled={busy}>
              <Glyph name="smartphone" />Move my seat here
            </button>
          </div>
        </form>
      </Gate>
    </main>
  );
}
