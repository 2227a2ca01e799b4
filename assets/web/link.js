// The connection to the class, which comes back by itself until the server says farewell.

/**
 * `PageMessage` in `src/classroom/web/protocol.rs` is the other end.
 * @typedef {{ key: string } | { paste: string } | { pick: number } | { wheel: boolean }
 *   | { drag: number[] } | { tap: number[] } | { size: number[] }
 *   | "probe"} Message
 */

/**
 * @typedef {object} Listener
 * @property {() => { size: number[], lang: string }} hello
 * @property {(message: string) => void} receive
 * @property {(failures: number) => void} lose With the number of tries that have failed in a row.
 */

// A link that a change of network has cut reports nothing, so only silence tells. In milliseconds:
const ANSWER_WITHIN = 4000;
const JOIN_WITHIN = 10_000;
const PROBE_EVERY = 10_000;
const LONGEST_RETRY = 5000;
// The server hangs up on a longer message.
const MOST_BYTES = 256 << 10;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} For an answer, or for the next try. */
  #timer;
  #failures = 0;
  #isOver = false;
  #ticket = ticket();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const check = () => {
      if (document.hidden || this.#isOver) return;
      if (this.#socket) this.#probe();
      else this.connect();
    };
    setInterval(check, PROBE_EVERY);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", check);
  }

  connect() {
    this.close();
    this.#isOver = false;
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    const decoder = new TextDecoder();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ ticket: this.#ticket, ...this.#listener.hello() }));
    socket.onmessage = ({ data }) => {
      this.#stopTimer();
      this.#failures = 0;
      this.#listener.receive(decoder.decode(data));
    };
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), JOIN_WITHIN);
  }

  /** Stays closed until the next `connect`. */
  close() {
    this.#stopTimer();
    this.#isOver = true;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * Input while there is no link is dropped: later, it would meet another screen.
   * @param {Message} message
   */
  send(message) {
    const text = JSON.stringify(message);
    if (this.#socket?.readyState !== WebSocket.OPEN || new Blob([text]).size > MOST_BYTES) return;
    this.#socket.send(text);
    this.#probe();
  }

  #probe() {
    if (this.#timer !== undefined) return;
    this.#timer = setTimeout(() => this.#retry(), ANSWER_WITHIN);
    this.send("probe");
  }

  #retry() {
    this.close();
    this.#isOver = false;
    this.#listener.lose(this.#failures);
    // At random times, since a whole class loses its network at once.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.connect(), wait);
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/**
 * Random numbers that tell the server that this is the same browser again, so that its vote counts
 * once.
 * @returns {number[]}
 */
function ticket() {
  const fresh = [...crypto.getRandomValues(new Uint32Array(4))];
  try {
    const kept = localStorage.getItem("pathstep-ticket");
    if (kept) return JSON.parse(kept);
    localStorage.setItem("pathstep-ticket", JSON.stringify(fresh));
  } catch {
    // Where storage is forbidden, the ticket lasts as long as the page.
  }
  return fresh;
}
