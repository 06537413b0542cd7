// Who is at the table.

import type { ComponentChildren } from "preact";
import { classes } from "../parts/classes.ts";
import "../parts/face.css";
import { Glyph } from "../parts/Glyph.tsx";
import { remove } from "../state/link.ts";
import { host, hosting, members, room, venue, you } from "../state/room.ts";
import type { MemberInfo } from "../wire.ts";
import { levelOf, temperamentOf } from "../words/bots.ts";
import { colourIn } from "../words/phrases.ts";
import { removing } from "./asking.ts";
import { BotPicker } from "./BotPicker.tsx";
import { gameNamed } from "./Variants.tsx";

export const chosenGame = () => gameNamed(venue.value!.games, room.value!.plays);

export const sitting = () => members.value.filter((member) => member.role === "player");

const colourOf = (member: MemberInfo) =>
  member.role === "player" ? colourIn(room.value!.plays === "quest", member.seat) : "onlooker";

function about(member: MemberInfo): string {
  const facts = [
    member === host.value && "Host",
    member.bot && `Bot · ${levelOf(member).title} · ${temperamentOf(member).title}`,
    member.role === "spectator" && "Watching",
    member.stand_in ? "A bot is standing in" : !member.present && "Away",
  ].filter(Boolean);
  return facts.join(" · ") || "Here";
}

function Person({ member }: { member: MemberInfo }) {
  const mine = member === you.value;
  const removable = hosting.value && !mine && (!member.bot || room.value!.stage === "lobby");
  const adjustable = removable && !!member.bot;
  return (
    <li class={classes("person panel", colourOf(member), !member.present && "away")}>
      <span class="face">
        <Glyph name={member.avatar} inked />
        {member === host.value && <Glyph name="crown" inked />}
      </span>
      <p>
        <span class="num">
          <bdi>{member.name}</bdi>
          {mine && member.role !== "screen" && " (you)"}
        </span>
        {!adjustable && <span class="soft">{about(member)}</span>}
        {member.bot && <span class="soft manner">{temperamentOf(member).text}</span>}
      </p>
      {adjustable && <BotPicker member={member} />}
      {removable && (
        <button
          type="button"
          class="dismiss"
          aria-label={`Remove ${member.name}`}
          onClick={() => member.bot ? remove(member.id) : removing.value = member}
        >
          ×
        </button>
      )}
    </li>
  );
}

/** `vacancy` fills the first free seat; without it, free seats are left out. */
export function People({ vacancy }: { vacancy?: ComponentChildren }) {
  const onlookers = members.value.filter((member) => member.role !== "player");
  const free = vacancy ? Math.max(0, chosenGame().most - sitting().length) : 0;
  return (
    <>
      <ul class="people" aria-label="Players">
        {sitting().map((member) => <Person key={member.id} member={member} />)}
        {Array.from(
          { length: free },
          (_, at) => (
            <li key={`free ${at}`} class={classes("vacancy", at > 0 && "spare")}>
              {at ? <FreeSeat /> : vacancy}
            </li>
          ),
        )}
      </ul>
      {onlookers.length > 0 && (
        <ul class="people onlookers" aria-label="Watching">
          {onlookers.map((member) => <Person key={member.id} member={member} />)}
        </ul>
      )}
    </>
  );
}

export function FreeSeat() {
  return (
    <span class="free-seat soft">
      <Glyph name="wooden-chair" />Free seat
    </span>
  );
}
