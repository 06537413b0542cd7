// Work that the server does in the background. It is remembered, so that a trip to a table does not lose it.

import { signal } from "@preact/signals";
import { stored } from "../state/stored.ts";
import type { JobState, NewJob } from "../wire.ts";
import { call, packApi, reasonOf, type Refusal } from "./api.ts";
import type { Draft } from "./draft.ts";

const POLL_MS = 500;

type Order = NewJob["make"];

/** By kind, since an author has one of each at a time. */
const started = stored("jobs", { latest: {} as Record<string, { pack: string; id: string }> });

export const fileOf = (job: JobState) => `/api/workshop/jobs/${job.id}/file`;

const STARTING: JobState = { id: "", stage: "working", done: 0, total: 0, file: "", notes: [], queued: false };
const failed = (reason: string): JobState => ({ ...STARTING, stage: "failed", notes: [reason] });

/** A job outlasts a busy server, a restart of the database, and a balancer that tries a stopped server. */
const isFinal = ({ status }: Refusal) => ![0, 429, 502, 503, 504].includes(status);

/** The latest job of one kind for one pack. */
export class Job {
  readonly state = signal<JobState | null>(null);
  /** The first progress that this page saw, to tell the pace from. */
  private first: { done: number; at: number } | null = null;
  private run = 0;

  constructor(private draft: Draft, private kind: Order["kind"]) {}

  resume(): void {
    const { pack, id } = started.peek().latest[this.kind] ?? {};
    if (pack === this.draft.id) this.follow(id, ++this.run);
  }

  async start(make: Order): Promise<void> {
    const run = ++this.run;
    this.first = null;
    this.state.value = STARTING;
    try {
      await this.draft.flush();
      const { id } = await call<JobState>("POST", packApi(this.draft.id, "jobs"), { make });
      if (run !== this.run) return await call("DELETE", `workshop/jobs/${id}`);
      this.remember(id);
      await this.follow(id, run);
    } catch (error) {
      if (run === this.run) this.state.value = failed(reasonOf(error));
    }
  }

  cancel(): void {
    const { pack, id } = started.peek().latest[this.kind] ?? {};
    if (pack === this.draft.id) call("DELETE", `workshop/jobs/${id}`).catch(reasonOf);
    this.reset();
  }

  reset(): void {
    this.leave();
    this.remember("");
    this.state.value = null;
  }

  /** Stops watching. The job goes on. */
  leave(): void {
    this.run++;
  }

  secondsLeft(): number | null {
    const { done, total } = this.state.peek()!;
    const spent = this.first ? (performance.now() - this.first.at) / 1000 : 0;
    return spent > 3 && done > this.first!.done ? spent / (done - this.first!.done) * (total - done) : null;
  }

  private remember(id: string): void {
    const { [this.kind]: _, ...others } = started.peek().latest;
    started.value = { latest: id ? { ...others, [this.kind]: { pack: this.draft.id, id } } : others };
  }

  private async follow(id: string, run: number): Promise<void> {
    for (let polls = 0; run === this.run; polls++) {
      try {
        const state = await call<JobState>("GET", `workshop/jobs/${id}`);
        if (run !== this.run) return;
        if (state.done) this.first ??= { done: state.done, at: performance.now() };
        this.state.value = state;
        if (state.stage !== "working") return;
      } catch (error) {
        const reason = reasonOf(error);
        if (isFinal(error as Refusal) && run === this.run) {
          this.remember("");
          this.state.value &&= failed(reason);
          return;
        }
      }
      await new Promise((resolve) => setTimeout(resolve, Math.min(POLL_MS, 100 * (polls + 1))));
    }
  }
}
