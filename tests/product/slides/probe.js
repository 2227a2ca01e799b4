// Uses a page of slides as a person would, and then replaces it with what it found, as JSON.

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];
/** @param {string} key */
const press = (key) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
/**
 * @param {string} selector
 * @param {number} clientX
 */
const tap = (selector, clientX) =>
  all(selector)[0]?.dispatchEvent(new MouseEvent("click", { clientX, bubbles: true }));
const place = () => (all("#place")[0]?.textContent ?? "").split("/").map(Number);

/** @type {Record<string, number | undefined>} */
const moves = { opened: place()[0] };
const keys = ["ArrowRight", "PageDown", " ", "PageUp", "ArrowLeft", "b", "."];
for (const key of [...keys, "End", "ArrowDown", "Home", "ArrowUp"]) {
  press(key);
  moves[key] = place()[0];
}
/** @type {[string, string, number][]} */
const taps = [
  ["tap right", "figure", 0.8 * innerWidth],
  ["next", "#next", 0],
  ["tap left", "figure", 0.1 * innerWidth],
  ["back", "#back", 0],
];
for (const [name, selector, x] of taps) {
  tap(selector, x);
  moves[name] = place()[0];
}
const slider = document.querySelector("input");
if (slider) {
  slider.value = "9";
  for (const event of ["input", "change"]) slider.dispatchEvent(new Event(event));
}
moves["slider"] = place()[0];
const address = location.hash;

const texts = [];
const clipped = [];
const pictures = new Set();
const links = new Set();
press("Home");
for (let number = 1; number <= (place()[1] ?? 0); number++) {
  texts.push(all("main")[0]?.textContent);
  for (const part of all("section, .words, .waiting, .told")) {
    const spill = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
    if (spill > 2) clipped.push(`${number}: ${part.className}, ${spill} px`);
  }
  const picture = all("figure svg")[0];
  pictures.add(JSON.stringify([picture?.getBoundingClientRect(), picture?.getAttribute("viewBox")]));
  for (const link of all("[src], [href]")) {
    links.add(link.getAttribute("src") ?? link.getAttribute("href"));
  }
  press("ArrowRight");
}
for (const fetched of performance.getEntriesByType("resource")) links.add(fetched.name);

const findings = { moves, address, texts, clipped, pictures: pictures.size, links: [...links] };
document.body.textContent = JSON.stringify(findings);
