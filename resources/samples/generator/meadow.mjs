// What grows and lives near the ground, and what flies.

import { arc, mix, picture, ramp, step } from "./canvas.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */
/** @typedef {import("./canvas.mjs").Point} Point */

const GRASS = ["#1b443f", "#2f6043", "#62873f", "#b4b84c", "#ffe592"];
const STEM = "#4a7d44";

/** @type {(c: Canvas, count: number, height: number, girth: number, colours: string[]) => Point[]} Returns the tips. */
function blades(c, count, height, girth, colours) {
  return Array.from({ length: count }, (_, i) => {
    const x = c.jitter(1);
    const length = height * c.random(0.5, 1) * (1 - 0.3 * x * x);
    const lean = (c.width / c.height) * 0.3;
    const spine = arc([c.width / 2 + x * c.width * 0.22, c.height], x * lean * 0.6, length, (x + c.jitter(0.9)) * lean * 1.3);
    const light = mix(0.95, 0.6, i / count) + c.jitter(0.15);
    const stops = [ramp(colours, light * 0.42) + "00", ...[0.5, 0.62, 0.78, 0.95, 1.1].map((share) => ramp(colours, light * share))];
    c.stroke(spine, (share) => girth * (1 - share ** 1.6), c.vertical(c.height, c.height - length, stops));
    return spine.at(-1);
  });
}

const tuft = (name, width, height, count) => picture(name, width, height, (c) => blades(c, count, height, 2.8, GRASS));

/** @type {(name: string, width: number, height: number, count: number, head: (c: Canvas, spine: Point[]) => void) => Canvas} */
const flowers = (name, width, height, count, head) =>
  picture(name, width, height, (c) => {
    for (let i = 0; i < count; i++) {
      const x = count > 1 ? mix(-1, 1, i / (count - 1)) : 0;
      const spine = arc([width / 2 + x * 3, height], x * 0.16, (height - 7) * (i % 2 ? 1 : c.random(0.6, 0.85)), c.jitter(0.3), 16);
      c.stroke(spine, () => 1.2, c.vertical(height, height * 0.6, [STEM + "00", STEM]));
      c.leaf(spine[4], c.jitter(0.9), 11, 2.6, STEM);
      head(c, spine);
    }
  });

const daisy = (petal, heart) => (c, spine) => {
  for (let i = 0; i < 9; i++) c.leaf(spine.at(-1), i * 0.7, 4.4 + 1.6 * Math.abs(Math.sin(i * 0.7)), 2.6, petal);
  c.ellipse(spine.at(-1), 1.8, 1.5, heart);
};

const poppy = (c, spine) => {
  ["#b92f35", "#ff8a4a", "#e8482f"].forEach((colour, i) => c.leaf(spine.at(-2), [-0.7, 0.7, 0][i], 9 - i * 0.6, 7.5, colour));
};

const spike = (colours, girth) => (c, spine) => {
  for (let n = 8; n < spine.length; n++) {
    const share = (n - 8) / 8;
    for (const side of [-1, 1, 0.2])
      c.leaf(spine[n], side * mix(1.3, 0.5, share), girth * mix(1, 0.55, share), girth * 0.5, ramp(colours, share * 0.6 + side * 0.2 + 0.2));
  }
};

const fern = (name, colours) =>
  picture(name, 200, 120, (c) => {
    [0.1, -0.25, 0.38, -0.55, 0.7, -0.85, 0.95].forEach((angle, i) => {
      const curl = Math.sign(angle) * c.random(0.8, 1.2);
      const spine = arc([100, 120], angle * 0.8, c.random(96, 116) - i * 2, curl, 22);
      const light = 0.62 - i * 0.06 + angle * 0.12;
      c.stroke(spine, (share) => mix(2, 0.6, share), ramp(colours, light));
      for (let n = 4; n < spine.length; n++) {
        const share = n / 22;
        const size = 19 * Math.sin(mix(0.5, 3, share));
        for (const side of [-1, 1])
          c.leaf(spine[n], angle * 0.8 + curl * share + side * 1.15, size, 3.4, ramp(colours, light + share * 0.25 - side * angle * 0.1));
      }
    });
  });

const rock = (name, width, height) =>
  picture(name, width, height, (c) => {
    const outline = Array.from({ length: 8 }, (_, i) => {
      const angle = mix(-1.57, 1.57, i / 7);
      const reach = c.random(0.82, 1);
      return [width / 2 + (Math.sin(angle) * width * reach) / 2, height - Math.cos(angle) ** 0.7 * (height - 2) * reach];
    });
    const middle = [width * 0.55, height * 0.5];
    c.group(c.clip(outline), () => {
      c.flood("#46506a");
      ["#4f5872", "#6a6c84", "#9a8e94", "#e0bf9c", "#c5a48e", "#857a82"].forEach((colour, i) => c.polygon([middle, outline[i + 1], outline[i + 2]], colour));
      c.polygon([middle, outline[7], [width * 0.6, height]], "#5a5c74");
      for (let i = 0; i < 130; i++) {
        const [x, y] = outline[1 + (i % 3)];
        c.ellipse([x + c.jitter(width * 0.13), y + c.random(-3, height * 0.2)], 2.4, 1.5, ramp(GRASS, c.random(0.2, 0.75)));
      }
      c.flood(c.vertical(height * 0.5, height, ["#1d3a4000", "#1d3a40e0"]));
    });
  });

const toadstools = picture("toadstools", 44, 30, (c) => {
  for (const [x, height, radius] of [[18, 19, 10], [32, 11, 6.5], [7, 7, 4.5]]) {
    const y = 30 - height;
    c.stroke([[x, 30], [x + 0.5, y]], () => radius * 0.5, c.vertical(y, 30, ["#b9a698", "#f3e2c4", "#f3e2c400"]));
    c.path(`M${x - radius},${y}a${radius},${radius * 0.9} 0 0 1 ${radius * 2},0q${-radius},${radius * 0.4} ${-radius * 2},0`, c.linear([x - radius, y], [x + radius, y - radius], ["#9c2a36", "#f46a3c"]));
    for (let i = 0; i < 5; i++) c.ellipse(step([x, y - 1], i * 0.6 - 1.2, radius * c.random(0.35, 0.7)), radius * 0.11, radius * 0.08, "#fff0d8");
  }
});

/** A deer facing left, with the sun on its back. */
const deer = (name, grazing) =>
  picture(name, 130, 150, (c) => {
    const body = (fill) => {
      c.path("M38,84C46,76 58,80 72,80C86,79 98,75 106,83C112,91 109,102 102,107C90,108 84,106 76,109C62,112 48,111 41,105C35,98 34,90 38,84", fill);
      const leg = (spine, top) => c.stroke(spine, (share) => mix(top, 2.6, Math.min(1, share * 1.6)), fill);
      leg([[46, 98], [46, 114], [45, 128], [45, 149]], 11);
      leg([[53, 100], [55, 115], [56, 128], [59, 149]], 9);
      leg([[98, 92], [99, 111], [107, 125], [106, 149]], 19);
      leg([[92, 96], [90, 112], [96, 126], [92, 149]], 14);
      c.leaf([104, 82], 2.1, 13, 5, fill);
      if (grazing) {
        c.stroke([[48, 91], [33, 100], [24, 113], [20, 124]], (share) => mix(22, 9, share), fill);
        c.stroke([[21, 119], [17, 129], [14, 141]], (share) => mix(12, 5, share), fill);
        for (const angle of [-0.9, -0.2]) c.leaf([18, 121], angle, 14, 5, fill);
        return;
      }
      c.stroke([[48, 96], [38, 81], [34, 67], [33, 54]], (share) => mix(24, 10, share), fill);
      c.path("M39,54C37,47 29,47 25,51L14,57Q12,61 16,62L30,63Z", fill);
      c.leaf([36, 52], 1, 14, 5, fill);
      for (const [angle, curl] of [[0.85, -1.1], [-0.45, 0.8]]) {
        const beam = arc([31, 50], angle, 44, curl);
        c.stroke(beam, (share) => mix(2.8, 1, share), fill);
        for (const n of [2, 4, 6]) c.stroke(arc(beam[n], angle + curl * (n / 8) - 0.95, 12, 0.6, 4), (share) => mix(2, 0.6, share), fill);
      }
    };
    c.group('transform="translate(1.1,-1.1)"', () => body("#ffd58a"));
    body(c.vertical(50, 150, ["#5e3a34", "#7c4832", "#4a2e30", "#2a2430"]));
  });

/** @type {(frame: number) => Canvas} One of eight, flying left. */
const bird = (frame) =>
  picture(`bird${frame}`, 44, 36, (c) => {
    const beat = Math.cos((frame * Math.PI) / 4);
    const lag = Math.cos((frame * Math.PI) / 4 - 0.9);
    for (const side of [-1, 1]) {
      const wing = [[22, 19], [22 + side * 4, 17.5 - beat * 3], [22 + side * 9, 17 - beat * 6], [22 + side * 14, 17.5 - beat * 5 - lag * 4], [22 + side * (20 - Math.abs(lag) * 2), 19 - beat * 4 - lag * 9]];
      c.stroke(wing, (share) => 4 * (1 - share ** 2), "#ffffff");
    }
    c.leaf([29, 21.5], -1.25, 14, 4, "#ffffff");
  });

/** @type {(frame: number) => Canvas} */
const butterfly = (frame) =>
  picture(`butterfly${frame}`, 20, 18, (c) => {
    c.group(`transform="translate(10,9) rotate(-25) scale(${[1, 0.62, 0.22, 0.62][frame]},1)"`, () => {
      for (const side of [-1, 1]) {
        c.leaf([0, 0], side * 0.95, 9.5, 7, "#ffffff");
        c.leaf([0, 0], side * 2.3, 7, 5, "#e4d8d0");
      }
    });
  });

/** @returns {Canvas[]} */
export const meadow = () => [
  tuft("grass_a", 56, 44, 20),
  tuft("grass_b", 48, 56, 16),
  tuft("grass_c", 64, 36, 24),
  picture("grass_tall", 150, 170, (c) => blades(c, 24, 170, 5.5, GRASS)),
  flowers("oats", 40, 78, 3, spike(["#b99a4a", "#f4d47c", "#fff3c0"], 5)),
  flowers("lupin", 40, 76, 3, spike(["#43399a", "#8a68d2", "#e0b4f0"], 7)),
  flowers("daisy", 38, 46, 4, daisy("#fff6e2", "#f5b335")),
  flowers("buttercup", 34, 40, 3, daisy("#ffd648", "#e8892a")),
  flowers("poppy", 36, 54, 3, poppy),
  fern("fern", GRASS),
  rock("rock_a", 96, 52),
  rock("rock_b", 60, 40),
  toadstools,
  deer("stag", false),
  deer("doe", true),
  picture("bank", 320, 30, (c) => {
    c.path("M0,30C70,28 100,9 160,9S250,28 320,30Z", c.vertical(8, 30, ["#c4bb5c", "#a3a850"]));
    for (let i = 0; i < 420; i++) {
      const x = c.random(20, 300);
      const top = 30 - 21 * Math.sin((Math.PI * x) / 320) ** 2;
      c.leaf([x, c.random(top + 1, 33)], c.jitter(0.35), c.random(5, 9), 1.1, ramp(GRASS, c.random(0.55, 0.95)));
    }
  }),
  picture("leaf", 14, 14, (c) => c.leaf([2, 12], 0.8, 14, 7, c.linear([2, 2], [12, 12], ["#ffffff", "#c8b8b0"]))),
  picture("drift", 320, 36, (c) => {
    const snow = c.vertical(3, 36, ["#fff1e0", "#e2d6e4", "#b4bcdc", "#a9b4d600"]);
    c.path("M2,36C50,30 80,7 140,5C180,4 200,15 230,17S290,30 318,36Z", snow);
  }),
  ...[0, 1, 2, 3, 4, 5, 6, 7].map(bird),
  ...[0, 1, 2, 3].map(butterfly),
];
