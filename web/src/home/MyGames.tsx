import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { myGames } from "../state/deal.ts";
import { goTo, replayPath } from "../state/route.ts";
import { type GameSummary, NONE } from "../wire.ts";
import { listed } from "../words/phrases.ts";

const FIRST_SHOWN = 6;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]] as const;
const WAYS_BACK = { lobby: "Go back", playing: "Carry on", over: "Results" };

function ago(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / unit[1]), unit[0])
    : "just now";
}

function standing({ stage, seat, levels, players, winners, turn_number }: GameSummary): string {
  if (stage === "lobby") return "In the lobby";
  if (stage === "over" && !winners.length) return "The monsters won";
  if (stage === "over") return `${listed(winners.map((at) => at === seat ? "You" : players[at]))} won`;
  const when = turn_number ? `Turn ${turn_number}` : "Just dealt";
  return seat === NONE ? `${when}, watching` : `${when}, at Level ${levels[seat]}`;
}

function Game({ game }: { game: GameSummary }) {
  const others = game.players.filter((_, seat) => seat !== game.seat);
  const over = game.stage === "over";
  const finished = game.stage === "playing" ? game.game - 1 : game.game;
  return (
    <li>
      <p>
        <span class="num">{standing(game)}</span> <span class="soft">{ago(game.idle_seconds)}</span>
        <br />
        {game.plays === "quest" && "Quest · "}
        {others.length ? `With ${listed(others)}` : "Nobody else yet"}
      </p>
      {finished > 0 && (
        <a class="button slim quiet" href={replayPath(game.table, finished)}>
          {over ? "Replay" : "Last replay"}
        </a>
      )}
      <button type="button" class={over ? "button slim" : "button slim yes"} onClick={() => goTo(game.table)}>
        {WAYS_BACK[game.stage]}
      </button>
    </li>
  );
}

/** The tables at which this browser has a place, those unfinished first. */
export function MyGames() {
  const [games, setGames] = useState<GameSummary[]>([]);
  const [shown, setShown] = useState(FIRST_SHOWN);
  useEffect(() => void myGames().then(setGames), []);
  if (!games.length) return null;
  const sorted = games.toSorted((a, b) => Number(a.stage === "over") - Number(b.stage === "over"));
  return (
    <section class="panel my-games" aria-labelledby="my-games">
      <h2 id="my-games">Your games</h2>
      <ul>{sorted.slice(0, shown).map((game) => <Game key={game.table} game={game} />)}</ul>
      {games.length > shown && (
        <button
          type="button"
          class="button slim quiet"
          onClick={() => setShown(Infinity)}
        >
          <Glyph name="scroll-unfurled" />Show all {games.length}
        </button>
      )}
    </section>
  );
}
