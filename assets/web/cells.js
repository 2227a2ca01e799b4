// The cells of the screen. The server sends what has changed in them, in the few escape sequences
// that `src/view/ansi.rs` writes.

/**
 * @typedef {object} Ink
 * @property {string} [text] A CSS colour. Without one, it is the page's own.
 * @property {string} [background]
 * @property {boolean} [bold]
 * @property {boolean} [reversed]
 */

/**
 * @typedef {object} Cell
 * @property {string} symbol Empty for a cell that a wide one covers.
 * @property {number} span The columns that it takes.
 * @property {Ink} ink
 */

/** @type {Cell} */
const BLANK = { symbol: " ", span: 1, ink: {} };
// An escape sequence, or a cell's characters and a mark for each further column that it takes.
// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;]*)([A-Za-z])|(.(?:\x01.)*)(\x02*)/gsu;

export class Cells {
  /**
   * @param {number} columns
   * @param {number} rows
   */
  constructor(columns, rows) {
    this.columns = columns;
    /** @type {Cell[][]} */
    this.rows = Array.from({ length: rows }, () => Array(columns).fill(BLANK));
  }

  /** @param {string} changes */
  apply(changes) {
    let [x, row] = [0, this.rows[0]];
    /** @type {Ink} */
    let ink = {};
    for (const [, parameters, command, symbol, wider] of changes.matchAll(TOKEN)) {
      const numbers = parameters?.split(";").map(Number);
      if (symbol) {
        row[x++] = { symbol: symbol.replaceAll("\x01", ""), span: 1 + wider.length, ink };
        row.fill({ symbol: "", span: 0, ink }, x, (x += wider.length));
      } else if (command === "H") {
        [x, row] = [numbers[1] - 1, this.rows[numbers[0] - 1]];
      } else if (command === "C") {
        x += numbers[0] || 1;
      } else if (command === "K") {
        row.fill(BLANK, x);
      } else if (command === "J") {
        this.rows.forEach((each) => each.fill(BLANK));
      } else if (command === "m") {
        ink = changedInk(ink, numbers);
      }
    }
  }

  text() {
    return this.rows.map((row) => row.map((cell) => cell.symbol).join("").trimEnd()).join("\n");
  }
}

/**
 * @param {Ink} old
 * @param {number[]} codes
 * @returns {Ink}
 */
function changedInk(old, codes) {
  let ink = { ...old };
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at];
    if (code === 0) ink = {};
    else if (code === 1) ink.bold = true;
    else if (code === 7) ink.reversed = true;
    else if (code === 38) ink.text = colour(codes[(at += 2)]);
    else if (code === 39) ink.text = undefined;
    else if (code === 48) ink.background = colour(codes[(at += 2)]);
    else if (code === 49) ink.background = undefined;
  }
  return ink;
}

/**
 * One of a terminal's 256 colours. The theme uses none of the first 16.
 * @param {number} index
 */
function colour(index) {
  const levels = [36, 6, 1].map((unit) => {
    const step = Math.floor((index - 16) / unit) % 6;
    return index >= 232 ? 8 + 10 * (index - 232) : step && 55 + 40 * step;
  });
  return `rgb(${levels.join(",")})`;
}
