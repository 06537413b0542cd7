// A WebSocket that comes back by itself, and notices when it has died without closing.

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;
/** After this long without a word, the other end is asked for one. */
const QUIET_MS = 8000;
const ANSWER_MS = 10000;
/** A phone that has slept has most likely lost its link, so it is given less time. */
const WAKING_ANSWER_MS = 2500;
/** A server that is stopping closes with this code, and the page tries for another before it complains. */
const RESTARTING = 1012;
const HANDING_ON_MS = 4000;
/** Pages that were let go together should not all come back together. */
const JITTER_MS = 250;
const UNWELCOME = 1008;
const TRY_AGAIN = 1013;
/** A close with one of these codes has a reason that is meant for the player. */
const TURNED_AWAY = [UNWELCOME, TRY_AGAIN];

export interface Ears {
  opened(): void;
  heard(text: string): void;
  /** Another server is about to take over. */
  handedOn(): void;
  lost(reason: string, unwelcome: boolean): void;
  /** Sends something that is sure to be answered. */
  probe(): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

export function openSocket(path: string, ears: Ears): Socket {
  let socket: WebSocket | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;
  let hopefulUntil = 0;

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lose(close?: CloseEvent): void {
    hangUp();
    const jitter = Math.random() * JITTER_MS;
    if (close?.code === RESTARTING && !hopefulUntil) {
      hopefulUntil = performance.now() + HANDING_ON_MS;
      ears.handedOn();
      return after(jitter, connect);
    }
    if (performance.now() < hopefulUntil) return after(FIRST_RETRY_MS / 2 + jitter, connect);
    ears.lost(close && TURNED_AWAY.includes(close.code) ? close.reason : "", close?.code === UNWELCOME);
    after(delay + jitter, connect);
    delay = Math.min(delay * 2, LAST_RETRY_MS);
  }

  function probe(patience: number): void {
    ears.probe();
    after(patience, lose);
  }

  function connect(): void {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    after(performance.now() < hopefulUntil ? HANDING_ON_MS : ANSWER_MS, lose);
    socket.onopen = ears.opened;
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      delay = FIRST_RETRY_MS;
      hopefulUntil = 0;
      after(QUIET_MS, () => probe(ANSWER_MS));
      ears.heard(data);
    };
  }

  function wake(): void {
    if (document.hidden) return;
    delay = FIRST_RETRY_MS;
    if (socket?.readyState === WebSocket.OPEN) probe(WAKING_ANSWER_MS);
    else connect();
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  connect();

  return {
    send(text) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      listening.abort();
      hangUp();
    },
  };
}
