// Talk between people. It needs only a room, so it serves the lobby as well as the table.

import { useRef, useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { seatedAt } from "../state/game.ts";
import { say, taunt } from "../state/link.ts";
import { lines, room, venue } from "../state/room.ts";
import { type Line, NONE } from "../wire.ts";
import { colour } from "../words/phrases.ts";
import "./chat.css";
import { useFollowing } from "./following.ts";

const LONGEST_LINE = 300;

export function Said({ line }: { line: Line }) {
  if (line.kind === "notice") return <p class="table-notice">{line.text}</p>;
  // Seats change between games, so the colour is that of where the speaker sits now.
  const seat = room.value?.members.find((member) => member.id === line.member)?.seat ?? NONE;
  const look = seatedAt.value && seat !== NONE ? colour(seat) : "";
  return (
    <p class={`said ${line.kind} ${look}`}>
      <span>
        <b>{line.member === room.value?.you ? "You" : <bdi>{line.name}</bdi>}:</b> <bdi>{line.text}</bdi>
      </span>
    </p>
  );
}

export function SayBox({ onTaunt }: { onTaunt?: () => void }) {
  const [text, setText] = useState("");
  const [taunting, setTaunting] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!await say(text)) setText((since) => since || text);
  }
  function putAway() {
    setTaunting(false);
    toggle.current!.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" || !taunting) return;
    event.preventDefault();
    putAway();
  }
  async function send(number: number) {
    putAway();
    if (await taunt(number)) onTaunt?.();
  }

  return (
    <form class="say-box" onSubmit={onSubmit} onKeyDown={onKeyDown}>
      <input
        type="text"
        aria-label="Say something"
        placeholder="Say something…"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_LINE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text.trim()
        ? (
          <button key="send" type="submit" class="button hot square" aria-label="Send" title="Send">
            <Glyph name="play-button" />
          </button>
        )
        : (
          <button
            ref={toggle}
            type="button"
            class="button quiet square"
            aria-label="Taunts"
            title="Taunts"
            aria-expanded={taunting}
            onClick={() => setTaunting(!taunting)}
          >
            <Glyph name="jester-hat" />
          </button>
        )}
      {taunting && !text.trim() && (
        <div class="taunts panel" role="group" aria-label="Taunts">
          {venue.value?.taunts.map((words, at) => (
            <button
              key={words}
              type="button"
              onClick={() => send(at + 1)}
            >
              {words}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}

/** It fills the height that a flex column or a grid gives it. */
export function Chat() {
  return (
    <div class="chat-box">
      <div class="chat-lines" role="log" aria-label="Chat" {...useFollowing()}>
        {lines.value.map((line) => <Said key={line.id} line={line} />)}
      </div>
      <SayBox />
    </div>
  );
}
