// Round trees, bushes, grass, flowers and vines. All but the vines stand on the bottom of their pictures.

import { arc, mix, picture, step } from "./canvas.mjs";
import { BLOSSOM, CREAM, GOLD, LEAF, PLUM, RED, STONE, WOOD } from "./palette.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */

/** @type {(c: Canvas, clumps: number[][], tones: string[]) => void} Each clump is x, y and a radius, lit from the top left. */
function foliage(c, clumps, tones) {
  for (const [x, y, radius] of clumps) {
    [[0, 1], [0.1, 0.86], [0.24, 0.6], [0.42, 0.28]].forEach(([shift, size], tone) => {
      const centre = [x - radius * shift * 0.7, y - radius * shift];
      c.disc(centre, radius * size * 0.8, tones[tone]);
      for (let i = 0, start = c.random(); i < 9; i++)
        c.disc(step(centre, start + i * 0.698, radius * size * 0.72), radius * size * c.random(0.24, 0.32), tones[tone]);
    });
    for (let i = 0; i < 4; i++) c.leaf([x + c.jitter(radius * 0.6), y + c.jitter(radius * 0.5)], c.random(2, 3), 8, 4, tones[3 + (i % 2)]);
  }
}

/** @type {(c: Canvas, tones: string[]) => void} */
function tree(c, tones) {
  const trunk = "M88 260Q104 246 102 200Q100 170 70 140L80 132Q100 150 108 166L112 110H124Q122 150 124 176Q136 160 156 146L162 156Q128 184 128 214Q128 248 144 260Z";
  c.inside(trunk, () => {
    c.path(trunk, WOOD[1]);
    c.path("M120 260Q114 210 120 186Q100 190 60 170V100H170V260Z", WOOD[0]);
    c.line("M108 244q3 -14 2 -30", 2.4, WOOD[2]);
  });
  foliage(c, [[116, 58, 52], [62, 92, 46], [168, 92, 48], [116, 110, 48], [46, 130, 32], [182, 134, 32]], tones);
}

/** @param {Canvas} c */
function grass(c) {
  for (let i = 0; i < 7; i++) {
    const lean = ((i * 3) % 7 - 3) * 0.16 + c.jitter(0.08);
    const spine = arc([c.width / 2 + lean * 14, c.height], lean * 0.6, c.height * c.random(0.55, 0.98), lean * 1.4);
    c.stroke(spine, (share) => mix(5, 0.4, share ** 1.6), LEAF[i < 2 ? 1 : i < 5 ? 2 : 3]);
  }
}

/** @type {(c: Canvas, petal: string) => void} */
function flower(c, petal) {
  c.line(`M12 ${c.height}Q9 24 12 11`, 2, LEAF[1]);
  for (const angle of [-0.9, 0.8]) c.leaf([11.5, c.height - 3], angle, 13, 5, LEAF[2]);
  for (let i = 0; i < 5; i++) c.disc(step([12, 11], i * 1.257, 5), 3.8, petal);
  c.disc([12, 11], 3.1, GOLD[2]);
}

/** @param {Canvas} c */
function vine(c) {
  const spine = Array.from({ length: c.height / 8 - 1 }, (_, i) => [14 + 3 * Math.sin(i * 0.9), i * 8]);
  c.stroke(spine, () => 2.2, LEAF[0]);
  spine.slice(1).forEach((at, i) => c.leaf(at, i % 2 ? 2.2 : -2.2, 13 - i * 0.4, 6, LEAF[1 + (i % 3 ? 1 : 0)]));
}

/** @param {Canvas} c */
function rock(c) {
  const outline = "M2 36Q2 20 12 12Q22 0 36 4Q50 8 54 24L58 36Z";
  c.inside(outline, () => {
    c.path(outline, STONE[1]);
    c.ellipse([22, 14], 24, 18, STONE[2]);
    c.ellipse([23, 7], 13, 7, STONE[3]);
  });
}

/** @returns {Canvas[]} */
export const plants = () => [
  picture("tree", 232, 260, (c) => tree(c, LEAF)),
  picture("tree_blossom", 232, 260, (c) => tree(c, BLOSSOM)),
  picture("bush", 130, 60, (c) => foliage(c, [[66, 38, 34], [30, 50, 26], [102, 52, 25]], LEAF)),
  picture("grass_a", 44, 28, grass),
  picture("grass_b", 36, 20, grass),
  picture("daisy", 24, 36, (c) => flower(c, CREAM)),
  picture("poppy", 24, 40, (c) => flower(c, RED[2])),
  picture("violet", 24, 32, (c) => flower(c, PLUM[3])),
  picture("vine", 28, 88, vine),
  picture("rock", 60, 36, rock),
];
