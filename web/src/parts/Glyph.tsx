import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ICONS } from "../icons.gen.ts";
import { tableIcon } from "../state/game.ts";

/** The set has no hand of cards that reads at the size of a letter. */
const OWN: Record<string, string> = {
  "two-cards":
    '<path d="M40 110l150-36v340l-72 20z" opacity=".65"/><rect x="215" y="60" width="260" height="390" rx="40"/>',
};

/** Where the icons that the page does not carry are found. */
export const IconSource = createContext<(name: string) => string | undefined>(tableIcon);

/** The markup comes from the icon set, by name, and never from a player or a pack. */
export function Glyph({ name, inked }: { name: string; inked?: boolean }) {
  const find = useContext(IconSource);
  const body = OWN[name] ?? ICONS[name] ?? find(name);
  return (
    <svg
      class={inked ? "glyph inked" : "glyph"}
      viewBox="0 0 512 512"
      aria-hidden="true"
      // deno-lint-ignore react-no-danger
      dangerouslySetInnerHTML={{ __html: typeof body === "string" ? body : ICONS.sparkles }}
    />
  );
}
