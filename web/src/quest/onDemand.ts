import { inPlace, lazy, unseen } from "../parts/lazy.tsx";

const part = lazy(() => import("./parts.ts"));

export const QuestStage = part("QuestStage", inPlace);
export const QuestWide = part("QuestWide", inPlace);
export const Errands = part("Errands", unseen);
export const FightDice = part("FightDice", unseen);
export const Key = part("Key", unseen);
export const RoomSheet = part("RoomSheet", unseen);
