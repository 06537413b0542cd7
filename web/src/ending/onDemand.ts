import { signal } from "@preact/signals";
import { ifFailed, lazy } from "../parts/lazy.tsx";

export const Ending = lazy(() => import("./Ending.tsx"))("Ending", ifFailed);

/** The results are put aside, for a look at the table as it ended. */
export const reviewing = signal(false);
