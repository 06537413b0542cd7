import { Glyph } from "../parts/Glyph.tsx";
import { seatedAt, view } from "../state/game.ts";
import { venue } from "../state/room.ts";

export const rulesInForce = () =>
  seatedAt.value && venue.value
    ? venue.value.rules.filter((rule) => view.value.rules.includes(rule.name))
    : [];

/** A sentence of the rules, with this game's winning Level in place of the usual one. */
export function asPlayed(text: string): string {
  if (!seatedAt.value) return text;
  const { board, winning_level } = view.value;
  const played = text.replaceAll("Level 10", `Level ${winning_level}`);
  return board ? played.replaceAll("Level 20", `Level ${board.boss_level}`) : played;
}

export function HouseRules({ brief }: { brief?: boolean }) {
  const rules = rulesInForce();
  if (!rules.length) return null;
  return (
    <ul class={brief ? "house-rules brief" : "house-rules"} aria-label="House rules">
      {rules.map(({ name, title, text }) =>
        brief
          ? (
            <li key={name} class="chip" title={text}>
              {name === "quick" ? `First to Level ${view.value.winning_level}` : title}
            </li>
          )
          : (
            <li key={name}>
              <b>{title}.</b> {text}
            </li>
          )
      )}
    </ul>
  );
}

/** Under house rules, a reminder of what wins. */
export function Goal() {
  if (!view.value.rules.length) return null;
  return (
    <p class="goal chip">
      <Glyph name="crown" />
      {view.value.board ? `Boss at Level ${view.value.winning_level}` : `Level ${view.value.winning_level} wins`}
    </p>
  );
}
