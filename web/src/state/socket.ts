// A WebSocket that comes back by itself, and notices when it has died without closing.

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;
/** After this long without a word, the other end is asked for one. */
const QUIET_MS = 8000;
const ANSWER_MS = 10000;
/** A phone that has slept has most likely lost its link, so it is given less time. */
const WAKING_ANSWER_MS = 2500;

export interface Ears {
  opened(): void;
  heard(text: string): void;
  lost(): void;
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

  function lose(): void {
    hangUp();
    ears.lost();
    after(delay, connect);
    delay = Math.min(delay * 2, LAST_RETRY_MS);
  }

  function probe(patience: number): void {
    ears.probe();
    after(patience, lose);
  }

  function connect(): void {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    after(ANSWER_MS, lose);
    socket.onopen = ears.opened;
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      delay = FIRST_RETRY_MS;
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
