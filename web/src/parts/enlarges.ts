import { peeked, zoom } from "../state/ui.ts";

const PEEK_DELAY_MS = 450;
let timer: ReturnType<typeof setTimeout> | undefined;

function peek(card: number, element: Element): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const covered = document.querySelector("dialog[open]");
    if (element.isConnected && !covered) peeked.value = { card, box: element.getBoundingClientRect() };
  }, PEEK_DELAY_MS);
}

function unpeek(): void {
  clearTimeout(timer);
  peeked.value = null;
}

/** The props of a button that stands for a card: a tap opens the card, and hover or focus shows it. */
export function enlarges(card: number) {
  return {
    "data-card": card,
    onClick() {
      unpeek();
      zoom(card);
    },
    onPointerEnter(event: PointerEvent) {
      if (event.pointerType === "mouse") peek(card, event.currentTarget as Element);
    },
    onKeyUp(event: KeyboardEvent) {
      if (event.key === "Tab") peek(card, event.currentTarget as Element);
      else unpeek();
    },
    onPointerLeave: unpeek,
    onBlur: unpeek,
  };
}
