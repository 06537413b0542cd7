import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Keywords } from "../rules/Keywords.tsx";
import { notice } from "../state/ui.ts";
import "./dialog.css";
import { Glyph } from "./Glyph.tsx";

interface DialogProps {
  label: string;
  look: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** What every dialog within shows above its own contents. */
export const DialogHeader = createContext<ComponentChildren>(null);

/** A modal layer. Escape, or a tap beside what it holds, closes it. Tab starts from any `data-start`. */
export function Dialog({ label, look, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-start]") ?? dialog).focus();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={look}
      aria-label={label}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      {useContext(DialogHeader)}
      {children}
      <Notice />
    </dialog>
  );
}

export function Notice() {
  return (
    <div role="alert">
      {notice.value && (
        <p class="notice" key={notice.value}>
          <Keywords text={notice.value} />
        </p>
      )}
    </div>
  );
}

interface SheetProps {
  title: string;
  glyph: string;
  onClose: () => void;
  above?: ComponentChildren;
  /** What stays in sight beneath the scroll: offers and buttons. */
  below?: ComponentChildren;
  children: ComponentChildren;
}

/** A parchment scroll. */
export function Sheet({ title, glyph, onClose, above, below, children }: SheetProps) {
  const scroll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // With nothing in it to focus, the keyboard could not scroll it.
    if (scroll.current!.querySelector("button, a, input, [tabindex]")) {
      scroll.current!.removeAttribute("tabindex");
    } else scroll.current!.tabIndex = 0;
  });
  return (
    <Dialog label={title} look="sheet" onClose={onClose}>
      {above}
      <div class="roller">
        <h2>
          <Glyph name={glyph} />
          <span>{title}</span>
        </h2>
        <button type="button" class="close" aria-label="Close" onClick={onClose}>×</button>
      </div>
      <div class="scroll paper" ref={scroll}>{children}</div>
      <div class="roller end" />
      {below && <div class="below">{below}</div>}
    </Dialog>
  );
}
