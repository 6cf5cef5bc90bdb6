// One sheet of tiles: the 47 ways in which a cell of ground can join its neighbours, some spares, and a bridge.

import { picture } from "./canvas.mjs";
import { EARTH, LEAF, STONE, WOOD } from "./palette.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */
/** @typedef {boolean[]} Joins Eight neighbours, clockwise from the one above, as a terrain's marks are. */

const CELL = 64;
const COLUMNS = 8;
/** The top right corner first, so that side N runs from corner N - 1 to corner N. */
const CORNERS = [[CELL, 0], [CELL, CELL], [0, CELL], [0, 0]];

/** @type {(bits: number) => Joins} */
const joinsOf = (bits) => Array.from({ length: 8 }, (_, i) => Boolean(bits & (1 << i)));

/** @type {Joins[]} In the sheet's order. A corner counts only between two joined sides. */
const GROUND = [...Array(256).keys(), 255, 255, 255, 255, 0b01111100, 0b01111100]
  .map(joinsOf)
  .filter((joins) => [1, 3, 5, 7].every((i) => !joins[i] || (joins[i - 1] && joins[(i + 1) % 8])));

/** @type {(joins: Joins) => string} The cell, rounded where it juts out. */
function outlineOf(joins) {
  const [a, b, c, d] = [0, 2, 4, 6].map((i) => (joins[i] || joins[(i + 2) % 8] ? 0 : i % 6 === 0 ? 12 : 26));
  return `M${d} 0H${CELL - a}q${a} 0 ${a} ${a}V${CELL - b}q0 ${b} ${-b} ${b}H${c}q${-c} 0 ${-c} ${-c}V${d}q0 ${-d} ${d} ${-d}Z`;
}

/** @type {(c: Canvas, joins: Joins, radii: number[], fill: string) => void} Discs along the open sides, which meet those of any neighbour. */
function rim(c, joins, radii, fill) {
  CORNERS.forEach(([x, y], side) => {
    const [fromX, fromY] = CORNERS[(side + 3) % 4];
    if (!joins[side * 2 + 1]) c.disc([x, y], radii[0], fill);
    for (let i = 1; i < radii.length && !joins[side * 2]; i++)
      c.disc([fromX + ((x - fromX) * i) / radii.length, fromY + ((y - fromY) * i) / radii.length], radii[i], fill);
  });
}

/** @type {(c: Canvas, joins: Joins, drop: number, fill: string) => void} */
function turf(c, joins, drop, fill) {
  const tongues = joins[0] ? [] : [[16, 7], [32, 1], [48, 5]];
  if (!joins[0] || (joins[6] && !joins[7])) tongues.push([0, 2]);
  if (!joins[0] || (joins[2] && !joins[1])) tongues.push([CELL, 2]);
  for (const [x, length] of tongues) c.box([x - 9, -20], 18, 20 + drop + length, 9, fill);
}

/** @type {(c: Canvas, count: number, tones: string[]) => void} */
function pebbles(c, count, tones) {
  for (let i = 0; i < count; i++) {
    const [x, y, size] = [c.random(10, 54), 10 + (44 * (i + c.random(0.2, 0.8))) / count, c.random(2.5, 7)];
    c.ellipse([x, y], size * 1.25, size * 0.85, tones[0]);
    c.ellipse([x - size * 0.2, y - size * 0.25], size * 0.8, size * 0.45, tones[1]);
  }
}

/** @type {(c: Canvas, joins: Joins, fossil: boolean) => void} */
function ground(c, joins, fossil) {
  c.inside(outlineOf(joins), () => {
    c.box([0, 0], CELL, CELL, 0, EARTH[0]);
    rim(c, joins, [44, 31], EARTH[1]);
    if (!joins[0]) c.box([0, 0], CELL, 40, 0, EARTH[1]);
    rim(c, joins, [31, 27], EARTH[2]);
    rim(c, joins, [15, 12, 16, 11], EARTH[3]);
    if (fossil) {
      c.disc([32, 32], 14, EARTH[2]);
      c.line("M32 32a2 2 0 0 1 4 0a5 5 0 0 1 -10 0a8 8 0 0 1 16 0a11 11 0 0 1 -11 11", 2, EARTH[0]);
    } else {
      pebbles(c, Math.floor(c.random(1, 3.6)), ["#ffc8a81c", "#ffd8b81c"]);
    }
    turf(c, joins, 26, "#38243f40");
    turf(c, joins, 21, LEAF[1]);
    turf(c, joins, 16, LEAF[2]);
    if (joins[0]) return;
    c.path("M0 0H64V8Q56 13 48 9T32 9T16 9T0 8Z", LEAF[3]);
    c.box([0, 0], CELL, 2.5, 0, LEAF[4]);
  });
}

/** @type {(c: Canvas, post: number | null) => void} */
function bridge(c, post) {
  c.inside(`M0 0H${CELL}V${CELL}H0Z`, () => {
    if (post !== null) {
      c.line(`M${post} 54L${CELL - post} 14`, 9, WOOD[0]);
      c.line(`M${post} 53L${CELL - post} 13`, 5, WOOD[1]);
    }
    c.box([0, 8], CELL, 12, 0, WOOD[0]);
    for (let x = 0; x < CELL; x += 16) {
      c.box([x + 0.5, 0], 15, 16, 5, WOOD[2]);
      c.box([x + 0.5, 0], 15, 7, 3.5, WOOD[x % 32 ? 3 : 4]);
      c.disc([x + 8, 11], 1.4, STONE[0]);
    }
  });
}

/** @returns {Canvas[]} */
export function terrain() {
  const tiles = [
    ...GROUND.map((joins, id) => (c) => ground(c, joins, id === 50)),
    ...[0, null, CELL].map((post) => (c) => bridge(c, post)),
  ];
  const sheet = (c) =>
    tiles.forEach((draw, id) =>
      c.group(`transform="translate(${(id % COLUMNS) * CELL} ${Math.floor(id / COLUMNS) * CELL})"`, () => draw(c)),
    );
  return [picture("terrain", COLUMNS * CELL, Math.ceil(tiles.length / COLUMNS) * CELL, sheet)];
}
