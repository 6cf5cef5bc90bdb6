// What the fox finds on its way, and the pieces of the score board.

import { frames, picture } from "./canvas.mjs";
import { CREAM, GOLD, INK, RED, STONE, WOOD } from "./palette.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */

/** @type {(x: number, y: number, outer: number, inner: number, tips: number) => [number, number][]} */
const star = (x, y, outer, inner, tips) =>
  Array.from({ length: tips * 2 }, (_, i) => {
    const [angle, reach] = [(Math.PI * i) / tips, i % 2 ? inner : outer];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });

/** @type {(c: Canvas, turn: number) => void} Half a spin, after which it looks the same. */
function coin(c, turn) {
  const [width, edge] = [Math.max(0.1, Math.abs(Math.cos(turn / 2))), 2.6 * Math.sin(turn / 2) * (turn > Math.PI ? -1 : 1)];
  c.ellipse([18 + edge, 18], 16 * width, 16, GOLD[0]);
  c.box([18 - Math.abs(edge), 2], 2 * Math.abs(edge), 32, 0, GOLD[0]);
  c.group(`transform="translate(${18 - edge} 18) scale(${width} 1)"`, () => {
    c.disc([0, 0], 16, GOLD[0]);
    c.disc([0, -0.4], 14.6, GOLD[2]);
    c.disc([0, 0], 10.6, GOLD[1]);
    c.polygon(star(0, 0.4, 8.4, 4, 5), GOLD[3]);
    c.line("M-11.6 -4.6A12.5 12.5 0 0 1 -3 -12.4", 2, GOLD[4]);
  });
}

/** @param {Canvas} c */
function gem(c) {
  c.line("M11 4H33L41 15L22 37L3 15Z", 4, RED[0], RED[1]);
  c.path("M11 4H33L29 15H15Z", RED[4]);
  c.path("M11 4L15 15H3ZM15 15H29L22 37Z", RED[3]);
  c.path("M33 4L41 15H29ZM3 15H15L22 37Z", RED[2]);
}

/** @param {Canvas} c */
function mushroom(c) {
  c.path("M25 56Q28 44 27 30H45Q44 44 47 56Z", CREAM);
  c.path("M27 30H45V41Q36 37 27 39Z", "#e0bca8");
  const cap = "M2 28Q6 2 36 2T70 28Q70 35 36 35T2 28Z";
  c.inside(cap, () => {
    c.path(cap, RED[1]);
    c.ellipse([32, 12], 35, 18, RED[2]);
    for (const [x, y, size] of [[16, 17, 6], [37, 10, 7], [56, 20, 6], [34, 26, 4]]) c.ellipse([x, y], size, size * 0.72, CREAM);
  });
}

/** @param {Canvas} c */
function spikes(c) {
  for (const [x, tall] of [[11, 28], [53, 28], [32, 36]]) {
    c.line(`M${x - 9} 39L${x} ${40 - tall}L${x + 9} 39Z`, 3, STONE[0], STONE[4]);
    c.path(`M${x} ${43 - tall}L${x + 7} 38H${x + 1}Z`, STONE[2]);
  }
}

/** @type {(c: Canvas, turn: number) => void} White, to be tinted. */
function pennant(c, turn) {
  const edge = (side) => Array.from({ length: 17 }, (_, i) => [i * 4.6, 30 + side * (23 - i * 1.3) + Math.sin(i * 0.45 - turn) * i * 0.42]);
  const cloth = [...edge(-1), ...edge(1).reverse()];
  const fold = (i) => (Math.cos(i * 0.9 - turn) > 0.3 ? "#d8d0e0" : "#ffffff");
  c.polygon(cloth, c.linear([0, 0], [74, 0], Array.from({ length: 9 }, (_, i) => fold(i))));
}

/** @param {Canvas} c */
function pole(c) {
  c.box([17, 12], 6, 170, 3, STONE[4]);
  c.box([20.5, 12], 2.5, 170, 0, STONE[2]);
  c.disc([20, 9], 8, GOLD[1]);
  c.disc([19, 8], 6, GOLD[2]);
  c.box([4, 174], 32, 22, 6, STONE[1]);
  c.box([4, 174], 32, 8, 4, STONE[3]);
}

/** @param {Canvas} c */
function sign(c) {
  for (const x of [26, 102]) c.box([x, 40], 9, 56, 2, WOOD[1]);
  c.box([2, 4], 132, 60, 10, WOOD[0]);
  c.box([2, 2], 132, 57, 10, WOOD[2]);
  c.box([7, 7], 122, 47, 6, WOOD[4]);
  for (const x of [12, 124]) c.disc([x, 12], 1.8, WOOD[1]);
}

/** @param {Canvas} c */
function fence(c) {
  for (const y of [13, 27]) c.box([0, y], 40, 6, 0, WOOD[2]);
  c.path("M14 44V7L20 1L26 7V44Z", WOOD[4]);
  c.path("M22 44V3L26 7V44Z", WOOD[3]);
}

/** @param {Canvas} c */
function heart(c) {
  c.line("M17 29C-6 14 6 -4 17 9C28 -4 40 14 17 29Z", 3, RED[0], RED[2]);
  c.line("M8 12q0 -4 4 -4", 2.2, RED[4]);
}

/** @param {Canvas} c */
function puff(c) {
  for (const [fill, shrink] of [["#e4d4e4", 0], ["#ffffff", 3]])
    for (const [x, y] of [...star(32, 32, 17, 15, 4), [32, 32]]) c.disc([x - shrink / 2, y - shrink / 2], 12 - shrink, fill);
}

/** @returns {Canvas[]} */
export const items = () => [
  ...frames("coin", 8, 36, 36, coin),
  picture("gem", 44, 40, gem),
  picture("mushroom", 72, 56, mushroom),
  picture("spikes", 64, 40, spikes),
  ...frames("pennant", 6, 76, 60, pennant),
  picture("pole", 40, 192, pole),
  picture("sign", 136, 96, sign),
  picture("fence", 40, 44, fence),
  picture("heart", 34, 32, heart),
  picture("puff", 64, 64, puff),
  picture("sparkle", 32, 32, (c) => c.polygon(star(16, 16, 15, 3.6, 4), "#ffffff")),
  picture("dot", 12, 12, (c) => c.disc([6, 6], 5, "#ffffff")),
  picture("panel", 60, 60, (c) => c.line("M20 2H40A18 18 0 0 1 58 20V40A18 18 0 0 1 40 58H20A18 18 0 0 1 2 40V20A18 18 0 0 1 20 2Z", 3, CREAM, INK + "c0")),
];
