// Shows one slide at a time, and all of them to a printer.

/** What a key adds to the number of the slide. Clickers send PageDown and PageUp. */
const KEYS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["PageDown", 1],
  [" ", 1],
  ["Enter", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["PageUp", -1],
  ["Backspace", -1],
  ["End", Infinity],
  ["Home", -Infinity],
]);

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function part(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}`);
}

/**
 * Undoes the work of packing.rs.
 * @param {string} packed
 * @returns {string[][]} The lines of each slide's markup.
 */
function unpack(packed) {
  /** @type {string[]} */
  const lines = [];
  const slides = [];
  for (const slide of packed.trim().split("\n\n")) {
    const first = lines.length;
    for (const line of slide.split("\n")) {
      if (line.startsWith("<")) {
        lines.push(line);
        continue;
      }
      const [from = 0, count = 0] = line.split(" ").map(Number);
      for (const earlier of lines.slice(from, from + count)) lines.push(earlier);
    }
    slides.push(lines.slice(first));
  }
  return slides;
}

const stage = part("main", HTMLElement);
const slider = part("#slider", HTMLInputElement);
const place = part("#place", HTMLOutputElement);
const slides = unpack(part("#slides", HTMLScriptElement).text);
let current = 1;

/** @param {number} number Counted from 1. */
function show(number) {
  current = Math.min(Math.max(number, 1), slides.length);
  stage.innerHTML = slides[current - 1]?.join("") ?? "";
  slider.valueAsNumber = current;
  place.value = `${current} / ${slides.length}`;
}

/** Keeps the place in the address, so that it survives the F5 that clickers send. */
function remember() {
  try {
    history.replaceState(null, "", `#${current}`);
  } catch {
    // A course site may show the page in a frame that has no address of its own.
  }
}

/** @param {number} by */
function move(by) {
  show(current + by);
  remember();
}

function showRemembered() {
  show(Number.parseInt(location.hash.slice(1), 10) || 1);
}

addEventListener("keydown", (event) => {
  const by = KEYS.get(event.key);
  const pressesButton =
    event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
  if (by === undefined || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  move(by);
});

// Quick clicks would select a word.
stage.addEventListener("mousedown", (event) => {
  if (event.detail > 1) event.preventDefault();
});

stage.addEventListener("click", (event) => {
  // The click that ends the selecting of some text is not a tap.
  if (getSelection()?.type === "Range") return;
  const picksAnswer = event.target instanceof Element && event.target.matches(".choice");
  move(event.clientX < innerWidth / 3 && !picksAnswer ? -1 : 1);
});

part("#back", HTMLButtonElement).addEventListener("click", () => move(-1));
part("#next", HTMLButtonElement).addEventListener("click", () => move(1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
slider.addEventListener("change", remember);
addEventListener("hashchange", showRemembered);
addEventListener("beforeprint", () => {
  stage.innerHTML = slides.flat().join("");
});
addEventListener("afterprint", () => show(current));
showRemembered();
