// Links, codes and QR codes, and ways to pass them on that need no HTTPS.

import { useRef, useState } from "preact/hooks";
import { Glyph } from "../parts/Glyph.tsx";
import { screenPath } from "../state/route.ts";
import { venue } from "../state/room.ts";
import type { Qr } from "../wire.ts";

export function QrCode({ qr, label }: { qr: Qr; label: string }) {
  return (
    <svg class="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={label}>
      <path d={qr.path} />
    </svg>
  );
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

export function LinkField({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const onCopy = async () => setOutcome(await copy(field.current!) ? "Copied!" : "Copy it by hand");
  return (
    <div class="link-field">
      <input
        class="entry"
        ref={field}
        readOnly
        aria-label={label}
        value={link}
        onClick={() => field.current!.select()}
      />
      <button type="button" class="button slim hot" aria-live="polite" onClick={onCopy}>
        <Glyph name="papers" />
        {outcome || "Copy"}
      </button>
    </div>
  );
}

function Share({ link }: { link: string }) {
  const text = "Come and play Doorkick:";
  if (navigator.share) {
    // It rejects when the person changes their mind.
    const share = () => navigator.share({ text, url: link }).catch(() => {});
    return (
      <button type="button" class="button slim" onClick={share}>
        <Glyph name="share" />Share
      </button>
    );
  }
  const body = encodeURIComponent(`${text} ${link}`);
  return (
    <>
      <a class="button slim" href={`sms:?&body=${body}`}>Text it</a>
      <a class="button slim" href={`mailto:?subject=Doorkick&body=${body}`} target="_blank">Email it</a>
    </>
  );
}

export function ShutOut() {
  return (
    <div class="shut-out">
      <p>
        <b>Only this computer can reach the table.</b>{" "}
        To let in friends on your network, stop Doorkick and start it again with
      </p>
      <code>doorkick serve --lan</code>
      <p>
        Or, from its folder,{" "}
        <code>./play --lan</code>. The table will still be here. For friends far away, put it behind a proxy
        and use <code>--public-url</code>.
      </p>
    </div>
  );
}

export function Code() {
  const { code, link } = venue.value!;
  return (
    <p class="table-code">
      <span class="soft">
        Go to <b>{new URL(link).host}</b> and type
      </span>
      <strong class="num">{code}</strong>
    </p>
  );
}

export function Invite() {
  const { table, link, qr, loopback_only } = venue.value!;
  return (
    <div class="invite">
      {loopback_only && <ShutOut />}
      <div class="ways-in">
        {!loopback_only && <QrCode qr={qr} label="A QR code of the invitation" />}
        <Code />
      </div>
      <LinkField link={link} label="The invitation" />
      <div class="buttons">
        {!loopback_only && <Share link={link} />}
        <a class="button slim" href={screenPath(table)} target="_blank">
          <Glyph name="tv" />Big screen
        </a>
      </div>
    </div>
  );
}
