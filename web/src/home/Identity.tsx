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

/** The fields that say who the player is. */
export function Identity() {
  const { name, avatar, sex } = profile.value;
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
          value={avatar}
          onChange={(avatar) => amend(profile, { avatar })}
          choices={Object.entries(AVATARS).map(([value, label]) => ({
            value,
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
