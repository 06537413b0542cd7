// The coach's strip along the top of the screen.

import { createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { Keywords } from "../rules/Keywords.tsx";
import { lookingUp } from "../rules/reading.ts";
import { deal } from "../state/deal.ts";
import { goTo } from "../state/route.ts";
import { notify } from "../state/ui.ts";
import type { Coach } from "../wire.ts";
import { Pointer } from "./Pointer.tsx";
import { topLayer } from "./pointing.ts";
import { seek } from "./progress.ts";

/** An open dialog makes all else inert, so the coach moves into it. A look at the rules lies over him. */
function useLayer(): HTMLElement | undefined {
  const [layer, setLayer] = useState<HTMLElement>();
  useLayoutEffect(() => {
    const look = () => lookingUp.peek() || setLayer(topLayer());
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    look();
    return () => observer.disconnect();
  }, []);
  return layer;
}

function Tools({ coach }: { coach: Coach }) {
  const next = coach.starts[coach.lesson];
  return (
    <div class="coach-tools">
      <p>
        <b>{coach.lesson}/{coach.starts.length}</b> {coach.title}
      </p>
      <button type="button" onClick={() => seek(0)}>Restart</button>
      {next !== undefined && (
        <button type="button" aria-label="Skip this lesson" onClick={() => seek(next)}>Skip</button>
      )}
      <button type="button" aria-label="Leave the guided game" onClick={() => goTo("")}>Leave</button>
    </div>
  );
}

function Onward({ coach }: { coach: Coach }) {
  if (coach.move || !coach.text) return null;
  const last = coach.step === coach.steps - 1;
  const run = async () => last ? notify(await deal()) : seek(coach.step + 1);
  return (
    <button type="button" class="button slim yes onward" onClick={run}>
      {last ? "Play a real game" : "Next"}
    </button>
  );
}

export function CoachStrip({ coach }: { coach: Coach }) {
  const layer = useLayer();
  const strip = (
    <aside class="coach" aria-label="Kevin, your guide" data-step={coach.step}>
      <div class="coach-talk">
        <span class="coach-face">
          <Glyph name={coach.avatar} inked />
        </span>
        <div class="coach-bubble">
          <p id="coach-line" aria-live="polite">
            {coach.text
              ? <Keywords key={coach.step} text={coach.text} />
              : <span class="watching" aria-hidden="true">Watch the table…</span>}
          </p>
          <Onward coach={coach} />
        </div>
      </div>
      <Tools coach={coach} />
      <progress aria-label="Progress through the guided game" max={coach.steps - 1} value={coach.step} />
      {!lookingUp.value && <Pointer coach={coach} />}
    </aside>
  );
  return layer ? createPortal(strip, layer) : strip;
}
