// The fox, the beetle, the imp and a butterfly. All face right, and stand on the bottom of their pictures.

import { frames, picture, step } from "./canvas.mjs";
import { CREAM, GOLD, INK, PLUM, RED } from "./palette.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */
/** @typedef {{stride: number, bob: number, wag: number, lean?: number, blink?: boolean}} Pose */

const FUR = ["#d4552a", "#ff8534", "#ffa858"];
const SCARF = ["#1d7f9c", "#2db4c8"];

/** @type {(c: Canvas, from: [number, number], angle: number, length: number, fur: string) => void} */
function limb(c, from, angle, length, fur) {
  const [x, y] = step(from, Math.PI - angle, length);
  c.line(`M${from}L${x} ${y}`, 7, fur);
  c.ellipse([x + 1, y], 4.8, 3.8, "#5a3040");
}

/** @type {(c: Canvas, blink: boolean) => void} */
function foxHead(c, blink) {
  for (const [x, fur] of [[55, FUR[0]], [35, FUR[1]]]) {
    c.line(`M${x - 6} 26L${x - 2} 7L${x + 10} 22Z`, 4, fur, fur);
    c.line(`M${x - 2} 22L${x - 1} 13L${x + 4} 21Z`, 2, "#5a3040", "#5a3040");
  }
  const head = "M23 41Q27 38 27 33Q29 18 48 18Q65 18 67 34Q72 37 75 38Q73 51 49 51Q31 51 23 41Z";
  c.inside(head, () => {
    c.path(head, FUR[1]);
    c.ellipse([46, 21], 15, 6, FUR[2]);
    c.path("M20 42Q34 35 44 40Q54 44 62 39Q68 36 78 38V54H20Z", CREAM);
  });
  c.ellipse([73, 38.5], 3.4, 2.8, INK);
  c.line("M59 44.5q4 2.6 8 0", 1.3, INK);
  c.ellipse([41, 42], 3.6, 2.2, "#ff9c9080");
  for (const x of [48, 61]) {
    if (blink) c.line(`M${x - 2.6} 34q2.6 2 5.2 0`, 1.6, INK);
    else {
      c.ellipse([x, 33], 2.7, 4, INK);
      c.disc([x + 0.8, 31.4], 1.1, "#ffffff");
    }
  }
}

/** @type {(c: Canvas, pose: Pose) => void} */
function fox(c, { stride, bob, wag, lean = 0, blink = false }) {
  const tail = "M38 68Q14 76 6 58Q2 50 5 40Q22 44 26 54Q30 60 38 60Z";
  limb(c, [48, 69 + Math.min(0, bob)], -stride, 11, FUR[0]);
  c.group(`transform="translate(0 ${bob}) rotate(${lean} 44 68)"`, () => {
    c.group(`transform="rotate(${wag} 38 64)"`, () =>
      c.inside(tail, () => {
        c.path(tail, FUR[1]);
        c.path("M0 62Q18 72 40 64V80H0Z", FUR[0]);
        c.path("M0 58l9 -3l1 -4l5 0l1 -5l6 -6H0Z", CREAM);
      }),
    );
    c.ellipse([44, 61], 11.5, 13, FUR[1]);
    c.ellipse([48, 63], 6.5, 9, CREAM);
    c.line(`M36 51q-7 ${2 - lean / 3} -13 ${6 - lean + wag / 4}`, 5.5, SCARF[0]);
    c.line("M35 50q10 6 20 1", 6.5, SCARF[1]);
    limb(c, [41, 58], -stride * 1.1, 7, FUR[0]);
    foxHead(c, blink);
  });
  limb(c, [40, 69 + Math.min(0, bob)], stride, 11, FUR[1]);
}

/** @type {(c: Canvas, turn: number) => void} */
function beetle(c, turn) {
  [16, 28, 40].forEach((x, i) => c.line(`M${x} 34l${4 * Math.sin(turn + i * 2.1)} 9.5h3`, 3.6, INK));
  c.group(`transform="translate(0 ${Math.cos(turn * 2) * 0.8})"`, () => {
    c.line("M56 22q7 -4 6 -14", 4, CREAM);
    c.disc([52, 29], 10.5, INK);
    c.disc([55, 27], 4.6, "#ffffff");
    c.disc([56.4, 27.6], 2.2, INK);
    c.line("M50 21l9 4", 2.4, INK);
    const shell = "M4 34Q4 6 27 6Q49 6 49 34Z";
    c.inside(shell, () => {
      c.path(shell, PLUM[1]);
      c.ellipse([24, 16], 22, 15, PLUM[2]);
      for (const [x, y, size] of [[14, 24, 4], [28, 19, 5], [40, 25, 3.4]]) c.disc([x, y], size, PLUM[3]);
    });
    c.line("M13 16q3 -5 9 -6", 2.4, PLUM[4]);
    c.line("M5 34H48", 5, PLUM[0]);
  });
}

/** @type {(c: Canvas, glance: number, blink: boolean) => void} */
function imp(c, glance, blink) {
  for (const side of [-1, 1]) c.line(`M${26 + side * 9} 14Q${26 + side * 18} 12 ${26 + side * 18} 3Q${26 + side * 22} 14 ${26 + side * 16} 20Z`, 2, CREAM, CREAM);
  const body = "M5 36Q5 10 26 10T47 36Q47 50 26 50T5 36Z";
  c.inside(body, () => {
    c.path(body, "#2f9c78");
    c.ellipse([23, 27], 21, 19, "#5fd08a");
    c.ellipse([19, 16], 8, 3.4, "#b4f4a8");
  });
  for (const x of [17, 35]) {
    c.ellipse([x, 49], 7, 3, "#23705a");
    if (blink) c.line(`M${x - 4} 28q4 3 8 0`, 2, INK);
    else {
      c.disc([x, 27], 6, "#ffffff");
      c.disc([x + glance, 28], 3, INK);
    }
  }
  c.line("M11 19.5l11 4M41 19.5l-11 4", 2.4, INK);
  c.path("M17 37Q26 47 35 37Z", INK);
  c.path("M20 37l2 4l2 -4ZM28 37l2 4l2 -4Z", "#ffffff");
}

/** @type {(c: Canvas, turn: number) => void} */
function butterfly(c, turn) {
  const spread = 0.62 + 0.38 * Math.cos(turn);
  for (const side of [-1, 1]) {
    c.ellipse([10 + side * 3.4 * spread, 12], 3.2 * spread, 3.4, RED[3]);
    c.ellipse([10 + side * 4.6 * spread, 6.5], 4.6 * spread, 4.8, GOLD[4]);
  }
  c.line("M10 5v8", 1.6, INK);
}

/** @returns {Canvas[]} */
export const creatures = () => [
  ...frames("fox_idle", 6, 88, 84, (c, turn) => fox(c, { stride: 0, bob: 0.9 - 0.9 * Math.cos(turn), wag: 7 * Math.sin(turn) })),
  picture("fox_blink", 88, 84, (c) => fox(c, { stride: 0, bob: 0, wag: 0, blink: true })),
  ...frames("fox_run", 8, 88, 84, (c, turn) => fox(c, { stride: Math.sin(turn), bob: -2.4 * Math.abs(Math.sin(turn)), wag: -14 + 8 * Math.cos(2 * turn), lean: 7 })),
  picture("fox_jump", 88, 84, (c) => fox(c, { stride: -1.1, bob: -2, wag: -26, lean: -5 })),
  ...frames("beetle", 4, 68, 46, beetle),
  picture("imp_left", 52, 52, (c) => imp(c, -2.4, false)),
  picture("imp_right", 52, 52, (c) => imp(c, 2, false)),
  picture("imp_blink", 52, 52, (c) => imp(c, 0, true)),
  ...frames("butterfly", 4, 20, 18, butterfly),
];
