import { peeked, zoom } from "../state/ui.ts";

const PEEK_DELAY_MS = 450;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A second copy of such a card would only hide the buttons beside it. */
function legibleOnStage(element: Element): boolean {
  const text = element.closest(".stage") && element.querySelector(".card-text");
  return !!text && text.clientHeight > 0 && text.scrollHeight <= text.clientHeight;
}

function peek(card: number, element: Element): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const covered = document.querySelector("dialog[open]");
    if (element.isConnected && !covered && !legibleOnStage(element)) {
      peeked.value = { card, box: element.getBoundingClientRect() };
    }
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
    // Not on entering: a card that lands under a resting mouse has not been pointed at.
    onPointerMove(event: PointerEvent) {
      if (event.pointerType === "mouse" && peeked.peek()?.card !== card) {
        peek(card, event.currentTarget as Element);
      }
    },
    onKeyUp(event: KeyboardEvent) {
      if (["Tab", "ArrowLeft", "ArrowRight"].includes(event.key)) peek(card, event.currentTarget as Element);
      else unpeek();
    },
    onPointerLeave: unpeek,
    onBlur: unpeek,
  };
}
