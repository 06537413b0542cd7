import { view } from "../state/game.ts";
import { Fight } from "./Fight.tsx";
import { CurseScene, DieScene, RunScene } from "./Perils.tsx";

/** The scene for a fight, a Curse, a run or a die; null when none is under way. */
export function happening() {
  const { question, fight } = view.value;
  switch (question?.kind) {
    case "fight":
    case "dice":
      return <Fight fight={fight!} />;
    case "curse":
      return <CurseScene question={question} />;
    case "before_run":
    case "got_away":
      return <RunScene question={question} />;
    case "roll":
      return question.needs ? <RunScene question={question} /> : <DieScene question={question} />;
    default:
      return null;
  }
}

export function mood() {
  const { question, fight } = view.value;
  return question?.kind === "curse" ? "cursed" : fight && (fight.fleeing ? "fleeing" : "fighting");
}
