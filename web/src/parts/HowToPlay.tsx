import { book, CARD_GAME } from "../rules/book.ts";
import { Glyph } from "./Glyph.tsx";
import "./howToPlay.css";

const GLYPHS = ["crown", "boot-kick", "crossed-swords", "shaking-hands", "death-skull", "two-coins"];
const QUEST_GLYPHS = ["crown", "footprint", "crossed-swords", "broken-heart", "shaking-hands", "monster-grasp"];

/** The rules' first section, each of whose points opens with a title in bold. */
function steps(): string[][] {
  const glyphs = book() === CARD_GAME ? GLYPHS : QUEST_GLYPHS;
  return book().sections[0]?.points.map((point, at) => [glyphs[at], ...point.slice(2).split(/[.,]\*\* /)]) ?? [];
}

export function HowToPlay() {
  return (
    <ol class="steps">
      {steps().map(([glyph, title, text]) => (
        <li key={title}>
          <span class="badge">
            <Glyph name={glyph} />
          </span>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Credits() {
  const link = (href: string, text: string) => <a href={href} target="_blank" rel="noreferrer">{text}</a>;
  return (
    <p class="credits soft">
      Doorkick is an unofficial project. Steve Jackson Games, who own the Munchkin mark, have not endorsed it.
      Icons by Lorc, Delapouite and others at {link("https://game-icons.net", "game-icons.net")}, under{" "}
      {link("https://creativecommons.org/licenses/by/3.0/", "CC BY 3.0")}, recoloured and outlined. The fonts
      are Lilita One and Nunito, under the SIL Open Font License.
    </p>
  );
}
