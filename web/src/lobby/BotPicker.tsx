import { setBot } from "../state/link.ts";
import { venue } from "../state/room.ts";
import type { Choice, MemberInfo } from "../wire.ts";

function Select(props: { label: string; choices: Choice[]; value: string; onChange: (name: string) => void }) {
  return (
    <select
      aria-label={props.label}
      title={props.choices.find(({ name }) => name === props.value)?.text}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      {props.choices.map(({ name, title }) => <option key={name} value={name}>{title}</option>)}
    </select>
  );
}

/** The host's say over one bot. */
export function BotPicker({ member: { id, name, bot, temperament } }: { member: MemberInfo }) {
  return (
    <span class="bot-picker">
      <Select
        label={`${name}’s level`}
        choices={venue.value!.bots}
        value={bot}
        onChange={(bot) => setBot(id, { bot })}
      />
      <Select
        label={`${name}’s temperament`}
        choices={venue.value!.temperaments}
        value={temperament}
        onChange={(temperament) => setBot(id, { temperament })}
      />
    </span>
  );
}
