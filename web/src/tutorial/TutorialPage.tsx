import { useLayoutEffect } from "preact/hooks";
import { react } from "../fx/react.ts";
import { seatedAt } from "../state/game.ts";
import { closedBecause, join, link } from "../state/link.ts";
import { Table } from "../table/Table.tsx";
import { Doorstep } from "../lobby/Doorstep.tsx";
import { stillKnocking } from "../lobby/LostLink.tsx";
import { CoachStrip } from "./Coach.tsx";
import { coach, detour } from "./progress.ts";
import "./tutorial.css";

const TABLE = "tutorial";

/** The real table, with a coach above it. */
export function TutorialPage() {
  useLayoutEffect(() => {
    const leave = join(TABLE, "", react, detour);
    return () => {
      leave();
      coach.value = null;
    };
  }, []);
  if (link.value === "closed") return <Doorstep text={closedBecause.value} stuck />;
  if (seatedAt.value !== TABLE || !coach.value) {
    const lost = link.value === "lost";
    return <Doorstep text={lost ? stillKnocking() : "Rigging the deck…"} stuck={lost} />;
  }
  return (
    <div class="tutorial">
      <CoachStrip coach={coach.value} />
      <Table />
    </div>
  );
}
