import { useEffect, useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import type { Icons } from "../wire.ts";
import { attempt, call } from "./api.ts";
import { keepIcons } from "./icons.ts";

const PAUSE_MS = 150;

interface Props {
  /** What to look for first. */
  hint: string;
  chosen: string;
  onPick: (icon: string | undefined) => void;
  onClose: () => void;
}

export function IconPicker({ hint, chosen, onPick, onClose }: Props) {
  const [query, setQuery] = useState({ typed: "", skip: 0 });
  const [found, setFound] = useState<{ names: string[]; more: number } | null>(null);
  const [guess, setGuess] = useState(hint);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const search = new URLSearchParams({ search: query.typed || guess, skip: String(query.skip) });
      const reply = await attempt(call<Icons>("GET", `workshop/icons?${search}`));
      if (!reply || !wanted) return;
      const names = Object.keys(reply.icons);
      if (!names.length && !query.typed && guess) return setGuess("");
      keepIcons(reply.icons);
      setFound((old) => ({ names: query.skip ? [...old!.names, ...names] : names, more: reply.more }));
    }, query.typed && PAUSE_MS || 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, guess]);
  const below = chosen && (
    <button type="button" class="button slim quiet" onClick={() => onPick(undefined)}>No picture</button>
  );
  return (
    <Sheet title="Choose a picture" glyph="magnifying-glass" onClose={onClose} below={below}>
      <input
        class="entry"
        type="search"
        aria-label="Search the pictures"
        placeholder="Search: dragon, boot, cheese…"
        data-start
        value={query.typed}
        onInput={(event) => setQuery({ typed: event.currentTarget.value, skip: 0 })}
      />
      <div class="icon-grid">
        {found?.names.map((name) => (
          <button
            key={name}
            type="button"
            class="pick"
            title={name}
            aria-label={name.replaceAll("-", " ")}
            aria-pressed={name === chosen}
            onClick={() => onPick(name)}
          >
            <Glyph name={name} />
          </button>
        ))}
        {found?.names.length === 0 && <p role="status">No picture has such a name. Try a plainer word.</p>}
        {!!found?.more && (
          <button type="button" class="button slim" onClick={() => setQuery({ ...query, skip: found.names.length })}>
            Show more
          </button>
        )}
      </div>
    </Sheet>
  );
}
