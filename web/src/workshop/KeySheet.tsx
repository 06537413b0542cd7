import { useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { author } from "../state/stored.ts";
import { notify } from "../state/ui.ts";
import { token } from "./api.ts";

/** There are no accounts: whoever has the key is the author. */
export function KeySheet({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const { former } = author.value;
  function turnTo(key: string): void {
    if (!/^[\w-]{32,128}$/.test(key)) return notify("That is not a whole key. Copy all of it.");
    if (key !== token()) author.value = { token: key, former: token() };
    onClose();
  }
  return (
    <Sheet title="My key" glyph="key" onClose={onClose}>
      <p>
        Your packs are kept on this server, and this key opens them. Only this browser has it, so note it down.
        Anyone with it can change your packs.
      </p>
      <code class="own-key">{token()}</code>
      <form
        class="key"
        onSubmit={(event) => {
          event.preventDefault();
          turnTo(typed.replace(/\s/g, ""));
        }}
      >
        <label class="num" for="other-key">A key from another device</label>
        <input
          id="other-key"
          class="entry"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button slim hot">Open its packs</button>
      </form>
      {former && <button type="button" class="button slim" onClick={() => turnTo(former)}>Go back to my last key</button>}
    </Sheet>
  );
}
