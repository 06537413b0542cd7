import { useEffect, useState } from "preact/hooks";
import type { Move, Outlook } from "../wire.ts";
import { latest } from "./game.ts";
import { preview } from "./link.ts";

/** What a move would lead to. The last answer stays until the next one comes, so that nothing flickers. */
export function useOutlook(move: Move | null | undefined): Outlook | null {
  const [outlook, setOutlook] = useState<Outlook | null>(null);
  useEffect(() => {
    if (!move) return setOutlook(null);
    let wanted = true;
    preview(move).then((answer) => wanted && setOutlook(answer));
    return () => void (wanted = false);
  }, [JSON.stringify(move), latest.value.number]);
  return move ? outlook : null;
}
