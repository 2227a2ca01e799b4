// Keys, typing, clicks and taps, as messages for the server.

/** @import { Message } from "./link.js" */

/** @typedef {(message: Message) => void} Send */

const NAMED = /^(Arrow(Left|Right|Up|Down)|Home|End|Page(Up|Down)|Enter|Tab|Escape|Backspace|Delete)$/;
// The letters that the program takes with Ctrl. The browser keeps the others.
const WITH_CTRL = /^[cdsuy]$/;
// The pixels of scrolling that make one turn of a wheel.
const WHEEL_STEP = 60;

/**
 * @param {HTMLInputElement} field Brings up a phone's keyboard.
 * @param {Send} send
 * @returns {() => void} Empties the field.
 */
export function listenToKeys(field, send) {
  /** @type {string[]} What the server has been sent of the field's text. */
  let sent = [];
  const empty = () => {
    field.value = "";
    sent = [];
  };
  // A phone's keyboard reports no keys, and may rewrite a whole word.
  field.addEventListener("input", () => {
    const typed = [...field.value];
    while (sent.some((sign, at) => sign !== typed[at])) {
      sent.pop();
      send({ key: "Backspace" });
    }
    typed.slice(sent.length).forEach((key) => send({ key }));
    sent = typed;
  });

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const edits = key.length === 1 || (key === "Backspace" && field.value !== "");
    const isForField = target === field && edits && !event.ctrlKey;
    // Shift-Tab leads to the buttons, and there these keys keep their usual meaning.
    const isForButtons = target instanceof HTMLButtonElement
      ? ["Tab", "Enter", " "].includes(key)
      : key === "Tab" && event.shiftKey;
    const name = nameOf(event);
    if (!name || isForField || isForButtons || event.isComposing) return;
    event.preventDefault();
    empty();
    send({ key: name });
  });

  addEventListener("paste", (event) => {
    event.preventDefault();
    empty();
    send({ paste: event.clipboardData?.getData("text") ?? "" });
  });
  return empty;
}

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} There is none for a key that is the browser's.
 */
function nameOf({ key, ctrlKey, altKey, metaKey }) {
  if (metaKey) return undefined;
  // Both together are AltGr, which types a character.
  if (ctrlKey && !altKey) return WITH_CTRL.test(key) ? `Ctrl-${key}` : undefined;
  return [...key].length === 1 || (NAMED.test(key) && !altKey) ? key : undefined;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => { size: number[], targets: number[][] }} current The latest aids.
 * @param {Send} send
 */
export function listenToPointer(canvas, current, send) {
  /** @param {MouseEvent} event */
  const placeOf = ({ offsetX, offsetY }) => {
    const [columns, rows] = current().size;
    return [(offsetX * columns) / canvas.clientWidth, (offsetY * rows) / canvas.clientHeight];
  };
  /** @param {number[]} place */
  const cellAt = (place) => place.map((part) => Math.max(0, Math.floor(part)));
  /** @type {(place: number[], reach: number) => { pick: number } | undefined} */
  const targetNear = ([x, y], reach) => {
    /** @param {number[]} target */
    const distance = ([, row]) => Math.abs(row + 0.5 - y);
    const beside = current().targets.filter(([left, , width]) => x >= left && x < left + width);
    const [nearest] = beside.sort((a, b) => distance(a) - distance(b));
    return nearest && distance(nearest) <= reach ? { pick: nearest[3] } : undefined;
  };

  let isMouse = false;
  let dragged = "";
  canvas.addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    if (!isMouse || event.button !== 0) return;
    const place = placeOf(event);
    dragged = String(cellAt(place));
    send(targetNear(place, 0.5) ?? { tap: cellAt(place) });
  });
  canvas.addEventListener("pointermove", (event) => {
    const drag = cellAt(placeOf(event));
    if (!isMouse || event.buttons !== 1 || String(drag) === dragged) return;
    dragged = String(drag);
    send({ drag });
  });
  // A finger that comes down may be about to pinch, so only a whole tap counts.
  canvas.addEventListener("click", (event) => {
    if (!isMouse) send(targetNear(placeOf(event), 1.2) ?? { tap: cellAt(placeOf(event)) });
  });

  let scrolled = 0;
  canvas.addEventListener("wheel", ({ deltaY, ctrlKey }) => {
    scrolled += ctrlKey ? 0 : deltaY;
    if (Math.abs(scrolled) < WHEEL_STEP) return;
    send({ wheel: scrolled < 0 });
    scrolled = 0;
  }, { passive: true });
}
