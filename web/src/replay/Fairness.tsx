// Each seat's dice, and the seed that they came from.

import { Die } from "../parts/Die.tsx";
import { colour, fullName } from "../words/phrases.ts";
import { film } from "./playback.ts";

const FACES = [1, 2, 3, 4, 5, 6];

function Row({ name, look, rolls }: { name: string; look: string; rolls: number[] }) {
  const sum = rolls.reduce((total, roll) => total + roll, 0);
  return (
    <tr>
      <th scope="row" class={look}>{name}</th>
      {FACES.map((face) => <td key={face}>{rolls.filter((roll) => roll === face).length}</td>)}
      <td class="figure">{rolls.length}</td>
      <td class="figure">{rolls.length ? (sum / rolls.length).toFixed(2) : "–"}</td>
    </tr>
  );
}

export function Dice() {
  const { events, recording } = film.value;
  const rolls = events.filter((event) => event.kind === "roll");
  const faces = (seat?: number) => rolls.filter((it) => it.seat === (seat ?? it.seat)).map((it) => it.amount);
  return (
    <section class="account">
      <h3>The dice</h3>
      <table class="dice-counts">
        <thead>
          <tr>
            <th scope="col">Player</th>
            {FACES.map((face) => (
              <th key={face} scope="col">
                <Die face={face} />
                <span class="unseen">{face}s</span>
              </th>
            ))}
            <th scope="col">Rolls</th>
            <th scope="col">Mean</th>
          </tr>
        </thead>
        <tbody>
          {recording.players.map((_, seat) => (
            <Row key={seat} name={fullName(seat)} look={`name ${colour(seat)}`} rolls={faces(seat)} />
          ))}
        </tbody>
        <tfoot>
          <Row name="Everyone" look="" rolls={faces()} />
        </tfoot>
      </table>
      <p class="soft">
        Faces as they landed, before any bonus. A fair die averages 3.50 in the long run; a few rolls can
        stray far from that.
      </p>
    </section>
  );
}

export function Seed() {
  const { seed, seed_hash, steps } = film.value.recording;
  if (steps[0].arranged) {
    return (
      <section class="account">
        <h3>Was it fair?</h3>
        <p>The workshop set this game up to try a card, so the deal was not left to chance. The dice were.</p>
      </section>
    );
  }
  return (
    <section class="account">
      <h3>Was it fair?</h3>
      <p>
        One secret number, the seed, fixed every die and shuffle. Its hash, a fingerprint that no other seed
        has, was shown when the game began, so the seed could not be swapped later.
      </p>
      <dl>
        <dt>Hash, shown at the start</dt>
        <dd>
          <code>{seed_hash}</code>
        </dd>
        <dt>Seed, shown at the end</dt>
        <dd>
          <code>{seed}</code>
        </dd>
      </dl>
      <p>
        To check, see that this is the hash that you were shown, export the replay, and run{" "}
        <code>doorkick replay FILE --verify</code>. It works out every die and shuffle again from the seed.
      </p>
    </section>
  );
}
