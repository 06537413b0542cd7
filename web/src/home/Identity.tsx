import { Choices } from "../parts/Choices.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { amend, profile } from "../state/stored.ts";
import type { Sex } from "../wire.ts";

const AVATARS = {
  "viking-head": "Viking",
  "woman-elf-face": "Elf",
  "dwarf-face": "Dwarf",
  "witch-face": "Witch",
  "wizard-face": "Wizard",
  "swordwoman": "Swordswoman",
  "visored-helm": "Knight",
  "goblin-head": "Goblin",
};

/** The player's own face, unless someone at the table has it. */
export function freeAvatar(taken: string[]): string {
  const { avatar } = profile.value;
  return [avatar, ...Object.keys(AVATARS)].find((each) => !taken.includes(each)) ?? avatar;
}

/** The fields that say who the player is. */
export function Identity({ taken = [] }: { taken?: string[] }) {
  const { name, sex } = profile.value;
  return (
    <>
      <label class="your-name">
        <span class="num">Your name</span>
        <input
          class="entry"
          value={name}
          maxLength={20}
          placeholder="Rookie"
          autocomplete="nickname"
          onInput={(event) => amend(profile, { name: event.currentTarget.value })}
        />
      </label>
      <div class="avatars">
        <Choices
          legend="Your face"
          value={freeAvatar(taken)}
          onChange={(avatar) => amend(profile, { avatar })}
          choices={Object.entries(AVATARS).map(([value, label]) => ({
            value,
            disabled: taken.includes(value),
            label: (
              <span class="face blue" role="img" aria-label={label}>
                <Glyph name={value} inked />
              </span>
            ),
          }))}
        />
      </div>
      <Choices<Sex>
        legend="Sex"
        note="Some cards care"
        value={sex}
        onChange={(sex) => amend(profile, { sex })}
        choices={[{ value: "male", label: "Male" }, { value: "female", label: "Female" }]}
      />
    </>
  );
}
