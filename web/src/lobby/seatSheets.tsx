// The sheets about a place at the table, which open from the lobby and from a game alike.

import { useEffect, useState } from "preact/hooks";
import { Sheet } from "../parts/Dialog.tsx";
import { leave, moveDevice, remove } from "../state/link.ts";
import { room, venue, you } from "../state/room.ts";
import { goTo } from "../state/route.ts";
import type { Handover, MemberInfo } from "../wire.ts";
import { removing, seatSheet } from "./asking.ts";
import { Invite, LinkField, QrCode, ShutOut } from "./Invite.tsx";
import "./lobby.css";
import { People } from "./People.tsx";

const close = () => void (seatSheet.value = null);
const Done = () => <button type="button" class="button" onClick={close}>Done</button>;
const inGame = (member?: MemberInfo) => room.value?.stage === "playing" && member?.role === "player";

function MoveSheet() {
  const [handover, setHandover] = useState<Handover | "asking" | null>("asking");
  useEffect(() => {
    if (handover === "asking") return void moveDevice().then(setHandover);
    const expiry = handover && setTimeout(() => setHandover(null), handover.seconds * 1000);
    return () => clearTimeout(expiry ?? undefined);
  }, [handover]);
  const { loopback_only } = venue.value!;
  return (
    <Sheet title="Move my seat" glyph="smartphone" onClose={close} below={<Done />}>
      {loopback_only && <ShutOut />}
      {handover === "asking" && <p class="prompt">Fetching a code…</p>}
      {handover === null && (
        <button type="button" class="button hot" onClick={() => setHandover("asking")}>Get a new code</button>
      )}
      {handover && handover !== "asking" && (
        <div class="invite handover">
          <div class="ways-in">
            {!loopback_only && <QrCode qr={handover.qr} label="A QR code that moves your seat" />}
            <p class="table-code">
              <span class="soft">
                On the other device, {!loopback_only && "scan this, or "}go to{" "}
                <b>{new URL(handover.link).host}</b> and type
              </span>
              <strong class="num">{handover.code}</strong>
            </p>
          </div>
          <LinkField link={handover.link} label="The link that moves your seat" />
          <p class="prompt">
            It works once, for {Math.round(handover.seconds / 60)}{" "}
            minutes. Keep it to yourself: whoever has it gets your cards.
          </p>
        </div>
      )}
    </Sheet>
  );
}

function LeaveSheet() {
  const playing = inGame(you.value);
  const below = (
    <div class="buttons">
      <button type="button" class="button risky" onClick={async () => await leave() && goTo("")}>
        Leave for good
      </button>
      <button type="button" class="button" onClick={() => goTo("")}>Step away</button>
      <button type="button" class="button yes" onClick={close}>Stay</button>
    </div>
  );
  return (
    <Sheet title="Leave the table?" glyph="exit-door" onClose={close} below={below}>
      <p class="prompt">
        Step away, and you keep your place: come back from the first screen.
        {playing && " If others play on, a bot stands in for you."}
      </p>
      <p class="prompt">Leave for good, and {playing ? "a bot takes your seat" : "your place is free"}.</p>
    </Sheet>
  );
}

function RemoveSheet({ member }: { member: MemberInfo }) {
  const cancel = () => void (removing.value = null);
  const below = (
    <div class="buttons">
      <button type="button" class="button" onClick={cancel}>Let them stay</button>
      <button type="button" class="button risky" onClick={() => remove(member.id).then(cancel)}>
        Send them away
      </button>
    </div>
  );
  return (
    <Sheet title={`Remove ${member.name}?`} glyph="boot-kick" onClose={cancel} below={below}>
      <p class="prompt">
        {inGame(member)
          ? "A bot takes their seat for the rest of the game."
          : "They lose their place at the table."}
      </p>
    </Sheet>
  );
}

function PeopleSheet() {
  return (
    <Sheet title="Who is here" glyph="three-friends" onClose={close} below={<Done />}>
      <People />
      <Invite />
    </Sheet>
  );
}

const SHEETS = { move: MoveSheet, leave: LeaveSheet, people: PeopleSheet };

export function SeatSheets() {
  const Shown = seatSheet.value && SHEETS[seatSheet.value];
  return (
    <>
      {Shown && <Shown />}
      {removing.value && <RemoveSheet member={removing.value} />}
    </>
  );
}
