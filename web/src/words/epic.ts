// A view says who is Epic now. The story also needs to know when that changed.

import type { FullEvent } from "../state/defaults.ts";
import { view } from "../state/game.ts";

const isEpic = (level: number) => view.value.rules.includes("epic") && 2 * level >= view.value.winning_level;

export const becomesEpic = (e: FullEvent) => isEpic(e.total) && !isEpic(e.total - e.amount);
export const ceasesEpic = (e: FullEvent) => !isEpic(e.total) && isEpic(e.total - e.amount);
