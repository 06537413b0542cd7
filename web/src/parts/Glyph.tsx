import { ICONS } from "../icons.gen.ts";
import { tableIcon } from "../state/game.ts";

/** The markup comes from the icon set, by name, and never from a player or a pack. */
export function Glyph({ name, inked }: { name: string; inked?: boolean }) {
  const body = ICONS[name] ?? tableIcon(name);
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
