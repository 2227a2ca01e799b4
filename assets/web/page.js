// Shows the frames that the server draws, with the aids that come with them.

import { Cells } from "./cells.js";
import { draw, fittingSize } from "./draw.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Link } from "./link.js";

/** @import { Message } from "./link.js" */

/** @typedef {{ sign?: string, text: string, send: Message | null }} Button */

/**
 * `src/view/browser` makes these, and sends those that have changed.
 * @typedef {object} Aids
 * @property {[number, number]} size In columns and rows.
 * @property {string} lang
 * @property {string[]} spoken Paragraphs for a screen reader.
 * @property {Button[][]} buttons The lesser ones, and the large ones.
 * @property {number[][]} targets Each a column, a row, a width and what to pick.
 * @property {[string, string, string | null][] | null} menu Each a label, a detail and a heading.
 * @property {number | null} selected
 * @property {"unused" | "optional" | "text" | "number"} keyboard
 * @property {string} farewell Why the connection ends.
 */

// After so many tries, the page admits that the class may be over.
const PATIENCE = 4;

const canvas = find("canvas", HTMLCanvasElement);
const field = find("input", HTMLInputElement);
const joinAgain = find("#status button", HTMLButtonElement);
const [spoken, menu, status, statusText, lesser, large, nav] =
  ["#spoken", "#menu", "#status", "#status p", "#lesser", "#large", "nav"]
    .map((selector) => find(selector, HTMLElement));

/** @type {Pick<Aids, "size" | "targets"> & Partial<Aids>} */
const aids = { size: [1, 1], targets: [] };
let cells = new Cells(1, 1);
let askedSize = fittingSize(canvas.clientWidth, canvas.clientHeight);
let isDrawDue = false;

const link = new Link({
  hello: () => ({ size: askedSize, lang: document.documentElement.lang }),
  receive,
  lose: (failures) => showStatus(status.dataset[failures < PATIENCE ? "reconnecting" : "unreachable"]),
});
const emptyField = listenToKeys(field, (message) => link.send(message));
listenToPointer(canvas, () => aids, (message) => link.send(message));

joinAgain.addEventListener("click", () => {
  joinAgain.hidden = true;
  link.connect();
});
// A button that kept the focus would take the next Enter, and put a phone's keyboard away.
nav.addEventListener("mousedown", (event) => event.target === field || event.preventDefault());
new ResizeObserver(fit).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawSoon);
visualViewport?.addEventListener("resize", stayAboveKeyboard);
visualViewport?.addEventListener("scroll", stayAboveKeyboard);
link.connect();

/** @param {string} message The changed cells, and after a NUL the changed aids. */
function receive(message) {
  if (message === "") return;
  const [changes, json] = message.split("\0");
  /** @type {Partial<Aids>} */
  const changed = JSON.parse(json ?? "{}");
  if (changed.farewell) {
    link.close();
    showStatus(changed.farewell);
    joinAgain.hidden = false;
    return;
  }
  const isNewQuestion = changed.keyboard && changed.keyboard !== aids.keyboard;
  Object.assign(aids, changed);
  showStatus(undefined);
  if (changed.size) cells = new Cells(...changed.size);
  cells.apply(changes);
  drawSoon();
  if (changed.lang) document.documentElement.lang = changed.lang;
  if (changed.spoken) showSpoken(changed.spoken);
  if (changed.buttons) showButtons(changed.buttons);
  if (changed.menu !== undefined) showMenu(changed.menu);
  if (changed.menu || "selected" in changed) showSelected();
  if (isNewQuestion) showField();
}

/** @param {string | undefined} text Without any, the class is back on screen. */
function showStatus(text) {
  status.hidden = !text;
  nav.style.visibility = text ? "hidden" : "";
  if (text && text !== statusText.textContent) statusText.textContent = text;
}

/**
 * Paragraphs that have not changed stay, so that they are not read again.
 * @param {string[]} paragraphs
 */
function showSpoken(paragraphs) {
  for (const old of [...spoken.children]) {
    if (!paragraphs.includes(old.textContent ?? "")) old.remove();
  }
  paragraphs.forEach((text, at) => {
    const present = spoken.children[at] ?? null;
    if (present?.textContent !== text) spoken.insertBefore(element("p", text), present);
  });
}

/**
 * Buttons are reused, so that one under a finger or in focus does not vanish at each step.
 * @param {Button[][]} rows
 */
function showButtons(rows) {
  [lesser, large].forEach((row, index) => {
    const old = [...row.querySelectorAll("button")];
    for (const { sign, text, send } of rows[index]) {
      const button = old.shift() ?? row.appendChild(element("button", ""));
      button.replaceChildren(element("b", sign ?? ""), text);
      button.disabled = !send;
      button.onclick = () => send && press(send);
    }
    old.forEach((button) => button.remove());
  });
}

/** @param {Aids["menu"]} entries */
function showMenu(entries) {
  menu.hidden = !entries;
  menu.replaceChildren();
  entries?.forEach(([label, detail, heading], pick) => {
    if (heading) menu.append(element("h2", heading));
    const button = menu.appendChild(element("button", label));
    button.append(element("small", detail));
    button.onclick = () => press({ pick });
  });
}

function showSelected() {
  menu.querySelectorAll("button").forEach((button, index) => {
    button.setAttribute("aria-current", String(index === aids.selected));
    if (index === aids.selected) button.scrollIntoView({ block: "nearest" });
  });
}

/** Where a browser opens its keyboard only on a tap, the field is there to be tapped. */
function showField() {
  emptyField();
  field.hidden = aids.keyboard === "unused";
  field.inputMode = aids.keyboard === "number" ? "decimal" : "text";
  if (aids.keyboard === "text" || aids.keyboard === "number") field.focus();
  else field.blur();
}

/** @param {Message} message */
function press(message) {
  emptyField();
  link.send(message);
}

function fit() {
  const size = fittingSize(canvas.clientWidth, canvas.clientHeight);
  if (String(size) !== String(askedSize)) link.send({ size });
  askedSize = size;
  drawSoon();
}

/** An iPhone lays its keyboard over the page, where others make the page smaller. */
function stayAboveKeyboard() {
  const view = visualViewport?.scale === 1 && document.activeElement === field ? visualViewport : null;
  document.body.style.height = view ? `${view.height}px` : "";
  document.body.style.top = view ? `${view.offsetTop}px` : "";
  drawSoon();
}

function drawSoon() {
  if (isDrawDue) return;
  isDrawDue = true;
  requestAnimationFrame(() => {
    isDrawDue = false;
    draw(canvas, cells);
    // A screen reader can go through the whole screen here.
    canvas.textContent = cells.text();
  });
}

/**
 * Text from the server only ever goes into the page this way, so it cannot become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function find(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}.`);
}
