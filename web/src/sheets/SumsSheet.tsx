// Every part of both totals, and what losing would cost.

import { Field } from "../parts/Choices.tsx";
import { Sheet } from "../parts/Dialog.tsx";
import { Sentence } from "../parts/Sentence.tsx";
import { labelOf } from "../stage/sums.ts";
import { cardInfo, faceOf } from "../state/game.ts";
import { closeSheet } from "../state/ui.ts";
import { type FightView, NONE, type Part } from "../wire.ts";
import { figure, signed } from "../words/phrases.ts";
import "./sumsSheet.css";

function Parts({ legend, parts }: { legend: string; parts: Part[] }) {
  return (
    <Field legend={legend}>
      <ul class="ledger">
        {parts.map((part, at) => {
          const card = faceOf(part.card);
          const isName = card !== NONE && cardInfo(card).name === part.label;
          return (
            <li key={at}>
              {part.counts
                ? <span class="num">{signed(part.amount)}</span>
                : <s class="num">{signed(part.amount)}</s>}
              <span>
                <Sentence
                  words={card === NONE
                    ? [labelOf(part)]
                    : isName
                    ? [{ card }]
                    : [`${part.label}, `, { card }]}
                />
                {!part.counts && " (does not count)"}
              </span>
            </li>
          );
        })}
      </ul>
    </Field>
  );
}

export function SumsSheet({ fight }: { fight: FightView }) {
  return (
    <Sheet title="The sums" glyph="crossed-swords" onClose={closeSheet}>
      <div class="ledgers">
        <Parts legend={`Players: ${figure(fight.munchkin_strength)}`} parts={fight.munchkin_parts} />
        <Parts legend={`Monsters: ${figure(fight.monster_strength)}`} parts={fight.monster_parts} />
      </div>
      <Field legend="Bad Stuff" note="For whoever is caught running">
        {fight.monsters.map(({ card, face }) => (
          <p key={card}>
            <Sentence words={[{ card: face }, `: ${cardInfo(face).bad_stuff || "None."}`]} />
          </p>
        ))}
      </Field>
    </Sheet>
  );
}
