import { Code, QrCode, ShutOut } from "../lobby/Invite.tsx";
import { holdUp } from "../lobby/Lobby.tsx";
import { LostLink } from "../lobby/LostLink.tsx";
import { PACES } from "../lobby/Options.tsx";
import { FreeSeat, People } from "../lobby/People.tsx";
import { picked, usualLength } from "../lobby/Variants.tsx";
import { Logo } from "../parts/Scenery.tsx";
import { room, venue } from "../state/room.ts";
import { useAwakeScreen } from "./awake.ts";
import "./screen.css";
import { Talk } from "./Talk.tsx";

export function ScreenLobby() {
  useAwakeScreen();
  const { qr, loopback_only, packs, rules } = venue.value!;
  const chosen = room.value!;
  const titles = [...picked(packs, chosen.packs), ...picked(rules, chosen.rules)].map(({ title }) => title);
  const choices = [...titles, PACES[chosen.pace].label, usualLength(chosen.lengths)];
  return (
    <main class="big-screen screen-lobby">
      <section class="paper" aria-labelledby="join">
        <h2 id="join">{loopback_only ? "Friends can’t join yet" : "Scan to join"}</h2>
        {loopback_only ? <ShutOut /> : <QrCode qr={qr} label="A QR code of the invitation" />}
        <Code />
      </section>
      <div>
        <Logo />
        <People vacancy={<FreeSeat />} />
        <p class="chosen">{choices.map((title) => <span key={title} class="chip">{title}</span>)}</p>
        <Talk most={4} />
        <div class="launch">
          <p role="status">{holdUp()}</p>
        </div>
      </div>
      <LostLink />
    </main>
  );
}
