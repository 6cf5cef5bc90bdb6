// The catapult's parts, and what towers are built of. A picture's middle is its body's.

import { picture, step } from "./canvas.mjs";
import { CREAM, GOLD, RED, STONE, WOOD } from "./palette.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */

/** @type {(c: Canvas, outline: string, width: number, tone: number) => void} */
function timber(c, outline, width, tone) {
  c.line(outline, width, WOOD[0]);
  c.line(outline, width - 4, WOOD[tone]);
  c.group('transform="translate(-1 -1.5)"', () => c.line(outline, width / 5, WOOD[tone + 1]));
}

/** @type {(c: Canvas, at: [number, number], radius: number) => void} */
function bolt(c, [x, y], radius) {
  c.disc([x, y], radius, STONE[0]);
  c.disc([x - radius * 0.12, y - radius * 0.12], radius * 0.62, STONE[3]);
}

/** @param {Canvas} c */
function chassis(c) {
  timber(c, "M186 104L136 28", 13, 1);
  timber(c, "M78 104L128 30", 13, 1);
  timber(c, "M132 104V14", 17, 2);
  c.box([117, 4], 22, 26, 9, RED[0]);
  c.box([118.5, 5.5], 17, 21, 8, RED[2]);
  timber(c, "M14 106H196", 22, 2);
  for (const x of [70, 132]) {
    c.box([x - 7, 94], 14, 24, 2, STONE[1]);
    for (const y of [100, 112]) bolt(c, [x, y], 2.4);
  }
  c.disc([112, 84], 15, WOOD[0]);
  c.disc([112, 84], 12.5, GOLD[1]);
  bolt(c, [112, 84], 7);
}

/** @param {Canvas} c */
function arm(c) {
  timber(c, "M40 24H182", 14, 3);
  for (let x = 66; x < 86; x += 5) c.line(`M${x} 17l-2 14`, 3.4, CREAM);
  c.line("M4 10H54Q52 34 29 34T4 10Z", 4, STONE[0], STONE[1]);
  c.line("M4 10H54", 6, STONE[0]);
  c.line("M5 9.4H53", 2.6, STONE[3]);
}

/** @param {Canvas} c */
function wheel(c) {
  for (let i = 0; i < 6; i++) timber(c, `M32 32L${step([32, 32], i * 1.047, 24)}`, 8, 2);
  for (const [radius, width, colour] of [[26, 11, STONE[0]], [24.5, 6, WOOD[3]], [29.6, 1.6, STONE[2]]])
    c.line(`M${32 - radius} 32a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`, width, colour);
  bolt(c, [32, 32], 8);
}

/** @param {Canvas} c */
function stone(c) {
  c.disc([18, 18], 17.5, STONE[0]);
  c.disc([18, 18], 15.5, STONE[2]);
  c.disc([15.5, 15], 11.5, STONE[3]);
  for (const [x, y, size] of [[23, 13, 3], [13, 22, 2.4], [24, 25, 2]]) c.disc([x, y], size, STONE[1]);
  c.line("M8 14q2 -5 7 -6", 2.2, STONE[4]);
}

/** @type {(c: Canvas, topLeft: [number, number], width: number, height: number, tones: string[]) => void} */
function block(c, [x, y], width, height, tones) {
  c.box([x, y], width, height, 4, tones[0]);
  c.box([x + 1.5, y + 1.5], width - 3, height - 3, 3, tones[2]);
  c.box([x + 1.5, y + 1.5], width - 6, height - 7, 3, tones[3]);
  c.line(`M${x + 5} ${y + 4.4}h${Math.min(width - 13, 26)}`, 1.8, tones[4]);
}

/** @param {Canvas} c */
function beam(c) {
  block(c, [0, 0], c.width, c.height, WOOD);
  c.line("M44 7h30M60 11h38", 1.2, WOOD[2]);
  for (const x of [16, c.width - 16]) bolt(c, [x, 10], 2.6);
}

/** @param {Canvas} c */
function crate(c) {
  block(c, [0, 0], 48, 48, WOOD);
  c.box([8, 8], 32, 32, 1, WOOD[1]);
  c.line("M19 9V39M29 9V39", 1.2, WOOD[0]);
  c.line("M9 39L39 9", 7, WOOD[3]);
  for (const x of [5, 43]) for (const y of [5, 43]) bolt(c, [x, y], 1.8);
}

/** @param {Canvas} c */
function roof(c) {
  const outline = "M2 70Q44 46 68 2Q92 46 134 70Z";
  c.line(outline, 4, RED[0]);
  c.inside(outline, () => {
    for (let row = 5; row >= 0; row--) {
      for (let x = (row % 2) * 8 - 4; x < c.width + 8; x += 16) {
        c.disc([x, row * 12 + 6], 9.6, RED[0]);
        c.disc([x, row * 12 + 4.4], 9, RED[x > 72 ? 1 : 2]);
      }
    }
  });
}

/** @param {Canvas} c */
function tent(c) {
  const outline = "M10 130L18 66Q62 50 85 12Q108 50 152 66L160 130Z";
  c.inside(outline, () => {
    c.flood(CREAM);
    for (let x = -20; x < 190; x += 56) c.path(`M85 0L${x + 14} 66L${x + 6} 130h30L${x + 40} 66Z`, "#2d9cc0");
    c.path("M85 0L120 66L126 130H170V0Z", "#38243f30");
    c.box([0, 66], 170, 16, 0, "#38243f30");
  });
  c.path("M62 130Q80 108 85 80Q90 108 108 130Z", WOOD[0]);
  for (let x = 23; x < 150; x += 12.4) c.disc([x, 67], 6.6, GOLD[2]);
  c.disc([85, 10], 5, GOLD[2]);
}

/** @returns {Canvas[]} */
export const siege = () => [
  picture("chassis", 210, 120, chassis),
  picture("arm", 192, 48, arm),
  picture("wheel", 64, 64, wheel),
  picture("stone", 36, 36, stone),
  picture("pillar", 22, 84, (c) => [0, 28, 56].forEach((y) => block(c, [0, y], 22, 28, STONE))),
  picture("beam", 136, 18, beam),
  picture("crate", 48, 48, crate),
  picture("roof", 136, 72, roof),
  picture("staff", 8, 52, (c) => [c.box([2.5, 4], 3, 48, 1, WOOD[0]), c.disc([4, 4], 3.6, GOLD[2])]),
  picture("tent", 170, 130, tent),
];
