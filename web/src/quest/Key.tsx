// What the board's pieces mean.

import type { LinkFace } from "../wire.ts";
import { board } from "./layout.ts";
import { LinkPicture } from "./Link.tsx";
import { MonsterDie } from "./MonsterDie.tsx";
import { count } from "../words/phrases.ts";

/** With the usual cost. The lit rooms show the real one. */
const LINKS: [LinkFace, string, string][] = [
  ["open", "Open", "1"],
  ["door", "Door", "1"],
  ["locked", "Locked", "3"],
  ["hidden", "Hidden", "3"],
  ["wall", "Wall", "–"],
  ["purple", "Portal", "1"],
  ["wild", "Wild", "1"],
];
const ORDINARY = 5;

export function Key() {
  const { portals, rooms_left } = board.value;
  return (
    <>
      <section class="board-key panel" aria-label="Links">
        <h2>Links <small>Moves</small></h2>
        <ul>
          {LINKS.slice(0, portals.length ? undefined : ORDINARY).map(([face, name, cost]) => (
            <li key={face}>
              <span class="key-picture" aria-hidden="true">
                <LinkPicture face={face} />
              </span>
              {name}
              <span class="num">{cost}</span>
            </li>
          ))}
        </ul>
        {portals.length > 0 && <p class="soft">Portals of a colour join. The dot is the other face.</p>}
        <p class="soft">{count(rooms_left, "room")} left to find.</p>
      </section>
      <section class="board-key of-die panel" aria-label="Monster Die">
        <h2>Monster Die</h2>
        <MonsterDie />
        <p class="soft">After each turn, monsters follow its arrow.</p>
      </section>
    </>
  );
}
