// What only a Quest table draws. The rest of the page reaches it through onDemand.ts.

export { Errands } from "./Errands.tsx";
export { FightDice } from "./FightDice.tsx";
export { Key } from "./Key.tsx";
export { QuestStage } from "./QuestStage.tsx";
export { QuestWide } from "./QuestWide.tsx";
export { RoomSheet } from "./RoomSheet.tsx";
