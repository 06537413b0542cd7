import { type Term, withKeywords } from "./book.ts";
import { defined } from "./reading.ts";
import "./rules.css";

/** Text whose game words open their definitions. Never put it inside a button. */
export function Keywords({ text, except }: { text: string; except?: Term }) {
  return (
    <>
      {withKeywords(text, except).map((piece) => {
        if (typeof piece === "string") return piece;
        const open = (event: Event) => {
          event.preventDefault();
          defined.value = piece.term;
        };
        // Not a button, so that “Loot the room” in a hint is not taken for the move.
        return (
          <span
            key={piece.term.name}
            class="keyword"
            role="link"
            aria-haspopup="dialog"
            tabIndex={0}
            onClick={open}
            onKeyDown={(event) => (event.key === "Enter" || event.key === " ") && open(event)}
          >
            {piece.text}
          </span>
        );
      })}
    </>
  );
}
