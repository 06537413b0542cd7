import { lines } from "../state/room.ts";

/** The last few things said, with no way to say more. */
export function Talk({ most }: { most: number }) {
  return (
    <div class="screen-talk" role="log" aria-label="Chat">
      {lines.value.slice(-most).map(({ id, kind, name, text }) =>
        kind === "notice" ? <p key={id} class="soft">{text}</p> : (
          <p key={id} class="said">
            <b>
              <bdi>{name}</bdi>:
            </b>{" "}
            {text}
          </p>
        )
      )}
    </div>
  );
}
