import { Glyph } from "./Glyph.tsx";
import "./howToPlay.css";

const STEPS = [
  [
    "crown",
    "Reach Level 10",
    "Everyone starts at Level 1. Kills and sales raise you, but the last Level has to be a kill.",
  ],
  [
    "boot-kick",
    "Kick a door",
    "A monster attacks, a Curse bites, and anything else is yours. No monster? Loot the room, or pick a fight with one from your hand.",
  ],
  [
    "crossed-swords",
    "Beat the number",
    "Your strength is your Level plus your gear. Top the monster’s for a Level and its Treasure. A tie is a loss.",
  ],
  [
    "shaking-hands",
    "Buy a friend, or run",
    "One rival can add their strength to yours, for a price. Otherwise roll 5 or more to escape the monster’s Bad Stuff.",
  ],
  [
    "death-skull",
    "Ruin someone’s day",
    "Lit cards can be played now, even in another’s fight. Press Wait! to stop the clock while you scheme.",
  ],
  [
    "two-coins",
    "Travel light",
    "On your turn, every 1,000 gold of Items sells for a Level. End it with five cards at most: the rest go to whoever is last.",
  ],
];

export function HowToPlay() {
  return (
    <ol class="steps">
      {STEPS.map(([glyph, title, text]) => (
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
