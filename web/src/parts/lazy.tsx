// Parts of the page that are fetched when they are first shown.

import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Sheet } from "./Dialog.tsx";
import "./lazy.css";
import { Door, Logo } from "./Scenery.tsx";

const RETRY_MS = 2000;

/** Trying again cannot help: the server now has another release, or the browser remembers a failure. */
class Outdated extends Error {}

/**
 * The build turns each `import()` into a call of this, with every file that it needs. A browser never
 * repeats a failed import, so the files are first fetched into its cache, which can be tried again.
 */
async function importPart(files: string[]): Promise<unknown> {
  await Promise.all(files.map(async (file) => {
    const response = await fetch(file);
    if (response.status === 404) throw new Outdated();
    if (!response.ok) throw new Error(response.statusText);
    await response.arrayBuffer();
  }));
  return import(files[0]).catch((cause) => Promise.reject(new Outdated(undefined, { cause })));
}
Object.assign(globalThis, { importPart });

type Progress = "loading" | "retrying" | "outdated";

function Status({ progress }: { progress: Progress }) {
  if (progress === "loading") return <p class="loading" role="status">Loading…</p>;
  if (progress === "retrying") return <p role="alert">This part of the page did not load. Trying again…</p>;
  return (
    <>
      <p role="alert">This part of the page did not load. Reload to get it: your game is safe.</p>
      <button type="button" class="button hot" onClick={() => location.reload()}>Reload</button>
    </>
  );
}

/** What stands in a part's place until it has come. */
export type StandIn = (status: ComponentChildren, failed: boolean) => ComponentChildren;

const asScreen: StandIn = (status) => (
  <main class="doorstep">
    <Logo />
    <Door />
    {status}
  </main>
);

export const inPlace: StandIn = (status) => <div class="on-its-way">{status}</div>;
export const ifFailed: StandIn = (status, failed) => failed && <div class="on-its-way panel afloat">{status}</div>;
export const unseen: StandIn = () => null;

export const asSheet = (onClose: () => void): StandIn => (status, failed) =>
  failed && (
    <Sheet title="One moment" glyph="hourglass" onClose={onClose}>
      <div class="on-its-way">{status}</div>
    </Sheet>
  );

// deno-lint-ignore no-explicit-any
type Components<M> = { [K in keyof M]: M[K] extends ComponentType<any> ? K : never }[keyof M];

/** `lazy(() => import("./Big.tsx"))("Big")` is the component `Big`. By default it is a whole screen. */
export function lazy<M>(load: () => Promise<M>) {
  const module = signal<M | null>(null);
  const progress = signal<Progress>("loading");
  let pending = false;

  function attempt(): void {
    if (pending || module.peek() || progress.peek() === "outdated") return;
    pending = true;
    load().then(
      (loaded) => module.value = loaded,
      (error) => progress.value = error instanceof Outdated ? "outdated" : "retrying",
    ).finally(() => pending = false);
  }

  function Waiting({ standIn }: { standIn: StandIn }) {
    useEffect(() => {
      const timer = setInterval(attempt, RETRY_MS);
      return () => clearInterval(timer);
    }, []);
    return <>{standIn(<Status progress={progress.value} />, progress.value !== "loading")}</>;
  }

  return <K extends Components<M>>(name: K, standIn = asScreen) =>
    ((props: object) => {
      const Loaded = module.value?.[name] as ComponentType | undefined;
      if (Loaded) return <Loaded {...props} />;
      if (progress.peek() === "loading") attempt();
      return <Waiting standIn={standIn} />;
    }) as M[K];
}
