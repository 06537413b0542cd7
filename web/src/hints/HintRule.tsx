import { Choices, Field } from "../parts/Choices.tsx";
import { allowHints } from "../state/link.ts";
import { hosting, room } from "../state/room.ts";

/** Whether people may ask for hints. The host says. */
export function HintRule() {
  const { hints } = room.value!;
  const note = hints ? "Anyone may ask, unseen" : "Nobody may ask";
  if (!hosting.value) return <Field legend={`Hints: ${hints ? "on" : "off"}`} note={note}>{null}</Field>;
  const choices = [{ value: true, label: "Allowed" }, { value: false, label: "Not allowed" }];
  return <Choices legend="Hints" note={note} value={hints} onChange={allowHints} choices={choices} />;
}
