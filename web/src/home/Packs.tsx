import { useEffect, useState } from "preact/hooks";
import { gameOf, isFromWorkshop, packsFor, picked, toggled, Variants } from "../lobby/Variants.tsx";
import { Field } from "../parts/Choices.tsx";
import { Notice, Sheet } from "../parts/Dialog.tsx";
import { profile } from "../state/stored.ts";
import { notice } from "../state/ui.ts";
import type { Menu } from "../wire.ts";
import { choose, menu, refreshMenu } from "./order.ts";

/** Of the workshop's packs, only the latest and the chosen have room here. */
function tiles(shown: Menu) {
  const packs = packsFor(shown, gameOf(shown));
  const latest = packs.find(isFromWorkshop);
  return packs.filter((pack) => !isFromWorkshop(pack) || pack === latest || shown.chosen_packs.includes(pack.name));
}

/** A tile for each pack, and a way in to the house rules. */
export function Packs() {
  const [open, setOpen] = useState(false);
  useEffect(refreshMenu, [profile.value.bots]);
  const shown = menu.value;
  const rules = shown ? picked(shown.rules, shown.chosen_rules) : [];
  const close = () => setOpen(false);
  return (
    <div class="pack-row">
      <Field legend="Packs">
        <div class="choices">
          {shown && tiles(shown).map(({ name, title, about }) => (
            <button
              key={name}
              type="button"
              class="pick"
              title={about}
              aria-pressed={shown.chosen_packs.includes(name)}
              onClick={() => choose(toggled(shown.chosen_packs, name), shown.chosen_rules)}
            >
              {title}
            </button>
          ))}
          <button type="button" class="button slim" disabled={!shown} onClick={() => setOpen(true)}>
            More…
          </button>
        </div>
      </Field>
      {rules.length > 0 && <p class="soft">House rules: {rules.map(({ title }) => title).join(", ")}</p>}
      {!open && notice.value && <Notice />}
      {open && shown && (
        <Sheet
          title="Packs and house rules"
          glyph="scroll-unfurled"
          onClose={close}
          below={<button type="button" class="button yes" onClick={close}>Done</button>}
        >
          <Variants menu={shown} onChange={choose} />
        </Sheet>
      )}
    </div>
  );
}
