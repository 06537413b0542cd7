import { Door, Logo } from "../parts/Scenery.tsx";
import { goTo } from "../state/route.ts";

/** Shown while there is no table to show. `stuck` offers the way home. */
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
