// Draws cells on a canvas. Lines, blocks and dots are shapes on whole device pixels, so that they
// are crisp and join up in any font.

/** @import { Cells } from "./cells.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

// Each block by the quarters that it fills: 1 and 2 are the upper ones, 4 and 8 the lower.
const BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const SHADES = "░▒▓";
const BRAILLE = 0x2800;
// The column and the row of each of its bits.
const DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];
// Asks for a plain symbol where a phone would show an emoji.
const AS_TEXT = "\ufe0e";

/**
 * The columns and rows for an area of so many CSS pixels: as near to 80 by 24 as stays legible, and
 * on a narrow phone 40 across.
 * @param {number} width
 * @param {number} height
 * @returns {[number, number]}
 */
export function fittingSize(width, height) {
  const cell = width < 560 ? Math.min(width / 40, 11) : Math.min(width / 80, height / 46, 11);
  const columns = Math.min(Math.floor(width / Math.max(cell, 7) + 0.01), 130);
  const rows = Math.floor(height / ((1.9 * width) / columns));
  return [Math.max(columns, 1), Math.min(Math.max(rows, 1), 40)];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Cells} cells
 */
export function draw(canvas, cells) {
  const room = canvas.getBoundingClientRect();
  // A pinch zooms in on real detail, as far as a phone's memory allows.
  const density = devicePixelRatio * Math.min(Math.round(visualViewport?.scale ?? 1), 2);
  canvas.width = Math.round(room.width * density);
  canvas.height = Math.round(room.height * density);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { color, backgroundColor, fontFamily } = getComputedStyle(canvas);
  const [across, down] = [canvas.width / cells.columns, canvas.height / cells.rows.length];
  const font = `${Math.min(across / 0.6, down / 1.12)}px ${fontFamily}`;
  const described = canvas.dataset.arms?.split(" ") ?? [];
  const arms = new Map(described.map(([line, ...weights]) => [line, weights.map(Number)]));
  const thickness = Math.max(1, Math.round(across / 8));
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  cells.rows.forEach((row, line) => row.forEach(({ symbol, span, ink }, column) => {
    const [x, y] = [Math.round(column * across), Math.round(line * down)];
    const width = Math.round((column + span) * across) - x;
    const box = { x, y, width, height: Math.round((line + 1) * down) - y };
    const colours = [ink.text ?? color, ink.background ?? backgroundColor];
    const [text, background] = ink.reversed ? colours.reverse() : colours;
    pen.fillStyle = background;
    pen.fillRect(x, y, width, box.height);
    if (symbol.trim() === "") return;

    pen.fillStyle = text;
    const weights = arms.get(symbol);
    const dots = symbol.charCodeAt(0) - BRAILLE;
    if (weights) drawLines(pen, box, weights.map((weight) => weight * thickness));
    else if (BLOCKS.includes(symbol)) drawBlock(pen, box, BLOCKS.indexOf(symbol));
    else if (SHADES.includes(symbol)) drawShade(pen, box, SHADES.indexOf(symbol));
    else if (dots >= 0 && dots < 256) drawDots(pen, box, dots);
    else {
      pen.font = ink.bold ? `bold ${font}` : font;
      const plain = symbol.length === 1 && span === 1 && symbol > "\u2000" ? symbol + AS_TEXT : symbol;
      pen.fillText(plain, x + width / 2, y + box.height * 0.54, width + 1);
    }
  }));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} box
 * @param {number[]} arms The thickness of the lines to the right, down, left and up.
 */
function drawLines(pen, { x, y, width, height }, [right, down, left, up]) {
  /** @type {(length: number, thickness: number) => number} */
  const edge = (length, thickness) => Math.floor(length / 2) - Math.floor(thickness / 2);
  // Each arm reaches across those that it meets, so that a corner is square.
  const [level, upright] = [Math.max(right, left), Math.max(down, up)];
  const [inX, inY] = [edge(width, upright), edge(height, level)];
  pen.fillRect(x + inX, y + edge(height, right), width - inX, right);
  pen.fillRect(x, y + edge(height, left), inX + upright, left);
  pen.fillRect(x + edge(width, down), y + inY, down, height - inY);
  pen.fillRect(x + edge(width, up), y, up, inY + level);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} box
 * @param {number} quarters
 */
function drawBlock(pen, { x, y, width, height }, quarters) {
  const xs = [x, x + Math.round(width / 2), x + width];
  const ys = [y, y + Math.round(height / 2), y + height];
  for (let quarter = 0; quarter < 4; quarter++) {
    const [i, j] = [quarter % 2, quarter >> 1];
    if (quarters & (1 << quarter)) pen.fillRect(xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j]);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} box
 * @param {number} level From 0 to 2.
 */
function drawShade(pen, { x, y, width, height }, level) {
  pen.globalAlpha = (level + 1) / 4;
  pen.fillRect(x, y, width, height);
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} box
 * @param {number} bits
 */
function drawDots(pen, { x, y, width, height }, bits) {
  const side = Math.max(2, Math.round(width / 4));
  for (const [column, row] of DOTS.filter((_, bit) => bits & (1 << bit))) {
    const left = x + ((column + 0.5) * width) / 2 - side / 2;
    const top = y + ((row + 0.5) * height) / 4 - side / 2;
    pen.fillRect(Math.round(left), Math.round(top), side, side);
  }
}
