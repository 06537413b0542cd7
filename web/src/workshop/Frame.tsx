// What every screen of the workshop has around it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../parts/Dialog.tsx";
import { Glyph } from "../parts/Glyph.tsx";
import { visit } from "../state/route.ts";
import { reasonOf } from "./api.ts";
import "./frame.css";

interface LinkProps {
  to: string;
  class?: string;
  "aria-current"?: "page";
  "aria-label"?: string;
  children: ComponentChildren;
}

/** To another screen of the workshop. */
export function Link({ to, ...props }: LinkProps) {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    visit(to);
  }
  return <a href={to} onClick={follow} {...props} />;
}

export const BackArrow = () => (
  <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true">
    <path d="M9 2 1 10l8 8v-5h10V7H9z" />
  </svg>
);

interface FrameProps {
  title: string;
  back?: ComponentChildren;
  bar?: ComponentChildren;
  look?: string;
  children: ComponentChildren;
}

export function Frame({ title, back, bar, look = "", children }: FrameProps) {
  useEffect(() => void (document.title = `${title} · Doorkick`), [title]);
  return (
    <main class={`workshop ${look}`}>
      <header class="lintel">
        {back ?? (
          <a class="button quiet square" href="/" aria-label="Home">
            <BackArrow />
          </a>
        )}
        <h1>
          <Glyph name="anvil" inked />
          <span>{title}</span>
        </h1>
        {bar}
      </header>
      {children}
      <Notice />
    </main>
  );
}

/** Undefined while it loads, and the reason if it cannot. */
export function useLoaded<T extends object>(load: () => Promise<T>, inputs: unknown[] = []) {
  const [loaded, setLoaded] = useState<T | string>();
  useEffect(() => {
    let wanted = true;
    load().catch(reasonOf).then((result) => wanted && setLoaded(result));
    return () => void (wanted = false);
  }, inputs);
  return loaded;
}

export function Waiting({ reason }: { reason?: string }) {
  return (
    <Frame title="Workshop">
      <div class="paper waiting">
        <p class="prompt" role={reason ? "alert" : "status"}>{reason ?? "Lighting the forge…"}</p>
        {reason && <a class="button slim hot" href="/workshop">To my packs</a>}
      </div>
    </Frame>
  );
}
