import { cardInfo } from "../state/game.ts";
import { colour } from "../words/phrases.ts";
import type { Word } from "../words/story.ts";
import { enlarges } from "./enlarges.ts";
import "./sentence.css";

/** Names take their seat's colour. Cards open on a tap, unless the sentence is `plain`; Tab skips `untabbed` ones. */
export function Sentence({ words, plain, untabbed }: { words: Word[]; plain?: boolean; untabbed?: boolean }) {
  return (
    <span>
      {words.map((word, at) => {
        if (typeof word === "string") return word;
        if ("seat" in word) return <span key={at} class={`name ${colour(word.seat)}`}>{word.text}</span>;
        const { name } = cardInfo(word.card);
        if (plain) return <b key={at}>{name}</b>;
        // A button would not break across lines.
        const props = enlarges(word.card);
        const onKeyDown = (event: KeyboardEvent) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          props.onClick();
        };
        return (
          <b
            key={at}
            class="mention"
            role="button"
            tabIndex={untabbed ? -1 : 0}
            onKeyDown={onKeyDown}
            {...props}
          >
            {name}
          </b>
        );
      })}
    </span>
  );
}
