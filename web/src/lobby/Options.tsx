// What will be played. The host picks, and everyone else looks on.

import { useEffect, useState } from "preact/hooks";
import { Choices, Field } from "../parts/Choices.tsx";
import { menuFor } from "../state/deal.ts";
import { configure, settings } from "../state/link.ts";
import { hosting, room, venue } from "../state/room.ts";
import { author } from "../state/stored.ts";
import { HintRule } from "../hints/HintRule.tsx";
import type { Choice, Pace } from "../wire.ts";
import { GamePicker, isFromWorkshop, Variants } from "./Variants.tsx";

export const PACES: Record<Pace, { label: string; note: string }> = {
  relaxed: { label: "Relaxed", note: "6 s to butt in on a fight" },
  brisk: { label: "Brisk", note: "2.6 s to butt in on a fight" },
  no_clock: { label: "No clock", note: "Everyone passes by hand" },
};

/** The server's packs, those that an author has brought to the table, and the host's own. */
function usePacks(): Choice[] {
  const [own, setOwn] = useState<Choice[]>([]);
  useEffect(() => {
    if (!hosting.value || !author.value.token) return setOwn([]);
    menuFor({}).then((menu) => typeof menu !== "string" && setOwn(menu.packs.filter(isFromWorkshop)));
  }, [hosting.value, author.value.token]);
  const all = [...venue.value!.packs, ...own, ...room.value!.lent];
  return [...new Map(all.map((choice) => [choice.name, choice])).values()];
}

export function Options() {
  const { plays, packs, rules, pace, bot_speed, lengths, lent } = room.value!;
  // Until the table answers, the next tap builds on this one.
  const [asked, setAsked] = useState<{ chosen_packs: string[]; chosen_rules: string[] } | null>(null);
  async function choose(chosen_packs: string[], chosen_rules: string[]) {
    const wanted = { chosen_packs, chosen_rules };
    if (chosen_packs.length) setAsked(wanted);
    await configure(chosen_packs, chosen_rules);
    setAsked((latest) => latest === wanted ? null : latest);
  }
  const chosen = { chosen_packs: packs, chosen_rules: rules, ...asked };
  const menu = { ...venue.value!, packs: usePacks(), ...chosen, lengths, plays, usual_bot: "" };
  const onChange = hosting.value ? choose : undefined;
  return (
    <>
      {hosting.value
        ? (
          <Choices
            legend="Pace"
            note={PACES[pace].note}
            value={pace}
            onChange={(pace) => settings(pace, bot_speed)}
            choices={Object.entries(PACES).map(([value, { label }]) => ({ value: value as Pace, label }))}
          />
        )
        : (
          <Field legend="Pace">
            <p class="picked">
              <span>{PACES[pace].label}</span>
              <small>{PACES[pace].note}</small>
            </p>
          </Field>
        )}
      <HintRule />
      {lent.length > 0 && (
        <a class="button slim" href={`/t/${venue.value!.table}/cards`} target="_blank">
          See the home-made cards
        </a>
      )}
      <GamePicker menu={menu} onChange={onChange} />
      <Variants menu={menu} onChange={onChange} />
    </>
  );
}
