// Trees and bushes, lit by a low sun from the upper right. Each stands on the middle of its bottom edge.

import { arc, mix, picture, ramp, step } from "./canvas.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */
/** @typedef {import("./canvas.mjs").Point} Point */
/** @typedef {{at: Point, radius: number, light: number}} Clump */

// From deepest shade to full sun.
const GREEN = ["#0d2631", "#143a3c", "#24543f", "#527a3c", "#b0b045", "#ffdf7e"];
const GOLD = ["#4a3a35", "#7d5630", "#b97a2a", "#e8a631", "#fcd05a", "#fff0a6"];
const LIME = ["#173539", "#2b533f", "#55793c", "#95a540", "#dcce58", "#ffec9c"];
const RED = ["#3a1f36", "#692a38", "#a53a32", "#dc6230", "#f99c44", "#ffd985"];
const BLOSSOM = ["#4d3560", "#864c7a", "#c26f94", "#ec9dab", "#ffc9c2", "#fff0dc"];
const NEEDLES = ["#0b2530", "#11383e", "#1b5049", "#33704f", "#7ba053", "#dcd276"];
const SNOWY = ["#14303f", "#1c454f", "#2c5c62", "#9fb0d0", "#eee0e4", "#fff6e4"];
const BARK = ["#191c2a", "#2b2530", "#3f3035", "#6b4a3a", "#d09552"];
const PALE_BARK = ["#6d7394", "#9c9bb0", "#d5c6c2", "#fbe8cc", "#fff6dc"];

/**
 * A mass of leaves: a dark core, then single leaves from the shaded ones to the lit.
 * @type {(c: Canvas, clump: Clump, colours: string[], leafSize: number, options?: object) => void}
 */
function foliage(c, { at, radius, light }, colours, leafSize, { squash = 0.66, core = true, droop = 0 } = {}) {
  if (core) c.ellipse(at, radius * 0.74, radius * 0.7 * squash, ramp(colours, light - 0.1));
  const edge = c.noise();
  const leaves = Array.from({ length: (radius / leafSize) ** 2 * (core ? 15 : 8) }, () => {
    const angle = c.random(0, 2 * Math.PI);
    const reach = Math.sqrt(c.random()) * (1 + 0.24 * edge(angle * 2));
    const [x, y] = step([0, 0], angle, reach);
    const facing = 0.45 * x - 0.85 * y;
    return { x, y, shade: light + 0.2 * facing + 0.16 * Math.max(0, facing) ** 2 + c.jitter(0.05) };
  });
  for (const { x, y, shade } of leaves.sort((a, b) => a.shade - b.shade)) {
    const foot = [at[0] + x * radius, at[1] + y * radius * squash * (y > 0 ? 0.8 : 1) + x * x * radius * 0.14];
    const size = leafSize * c.random(0.75, 1.25);
    const heading = Math.atan2(x, -y - 0.9 - droop) + c.jitter(0.9);
    c.leaf(foot, heading, size, size * 0.55, ramp(colours, shade));
  }
}

/** @type {(c: Canvas, spine: Point[], from: number, to: number, colours: string[], flare?: number) => Point[]} */
function limb(c, spine, from, to, colours, flare = 0) {
  const width = (share) => mix(from, to, share) + flare * from * Math.exp(-share * 9);
  const outline = c.stroke(spine, width, colours[4]);
  c.group(c.clip(outline), () => {
    [0.07, 0.18, 0.42, 0.72].forEach((shift, i) => {
      const moved = spine.map(([x, y], n) => [x - width(n / (spine.length - 1)) * (shift + c.jitter(0.025)), y + 0.5]);
      c.stroke(moved, width, colours[3 - i]);
    });
  });
  return outline;
}

/** @type {(c: Canvas, from: Point, to: Point, bow: number, wobble: number) => Point[]} A limb's line. */
function reachFor(c, from, to, bow, wobble) {
  const noise = c.noise();
  return Array.from({ length: 21 }, (_, i) => {
    const share = i / 20;
    const swell = Math.sin(share * Math.PI);
    return [
      mix(from[0], to[0], share ** bow) + noise(share * 4) * wobble * swell,
      mix(from[1], to[1], share) + noise(share * 4 + 50) * wobble * swell * 0.5,
    ];
  });
}

/** @type {(name: string, width: number, height: number, colours: string[], shape: object) => Canvas} */
const broadleaf = (name, width, height, colours, { girth, crown, boughs, leafSize }) =>
  picture(name, width, height, (c) => {
    const size = Math.min(width * 0.105, 54);
    const centre = [width / 2, height * crown * 0.62];
    const [rx, ry] = [width / 2 - size * 2, centre[1] - size * 1.5];
    const ends = Array.from({ length: boughs }, (_, i) => {
      const angle = mix(-2, 2, i / (boughs - 1)) + c.jitter(0.1);
      const reach = c.random(0.8, 1.04);
      return [centre[0] + Math.sin(angle) * rx * reach, centre[1] - Math.cos(angle) * ry * reach];
    });
    const inner = Array.from({ length: boughs * 0.7 }, (_, i) => {
      const [x, y] = step([0, 0], i * 2.4, Math.sqrt((i + 0.5) / boughs) * 0.85);
      return [centre[0] + x * rx, centre[1] + (y * 0.8 - 0.18) * ry];
    });
    const around = (end, count, light) =>
      Array.from({ length: count }, () => {
        const at = [end[0] + c.jitter(size * 0.95), end[1] + c.jitter(size * 0.5)];
        const sun = (0.13 * (at[0] - centre[0])) / rx - (0.17 * (at[1] - centre[1])) / ry;
        return { at, radius: size * c.random(0.55, 0.95), light: light + sun + c.jitter(0.05) };
      });

    for (const end of [...ends, ...inner])
      for (const clump of around([mix(end[0], centre[0], 0.16), end[1] + size * 0.5], 2, 0.17))
        foliage(c, clump, colours, leafSize);
    const trunk = reachFor(c, [width / 2, height + 2], [width / 2 + c.jitter(25), centre[1] - ry * 0.5], 1, 20);
    for (const end of ends.filter((_, i) => i % 3 !== 1)) {
      const start = Math.round(mix(12, 6, (end[1] - centre[1] + ry) / (ry * 1.5)) + c.jitter(1));
      const spine = reachFor(c, trunk[start], end, 0.85, width * 0.05);
      const fork = [mix(end[0], centre[0], 0.3) + c.jitter(size * 0.6), end[1] + size * 0.2];
      limb(c, reachFor(c, spine[8], fork, 0.7, 12), girth * 0.17, 1, BARK);
      limb(c, spine, girth * c.random(0.28, 0.44), 2, BARK);
    }
    c.group(c.clip(limb(c, trunk, girth, 3, BARK, 0.95)), () => {
      for (let i = 0; i < 70; i++) {
        const [x, y] = trunk[Math.floor(c.random(0, 11))];
        c.leaf([x + c.jitter(girth * 0.6), y + c.jitter(12)], c.jitter(0.12), c.random(18, 50), 1.6, "#10131f70");
      }
    });
    const front = [...ends, ...inner].flatMap((end) => around(end, 3, 0.45));
    for (const clump of front.sort((a, b) => a.at[1] - b.at[1])) foliage(c, clump, colours, leafSize);
  });

/** @type {(name: string, width: number, height: number, colours: string[], stems: number) => Canvas} */
const birch = (name, width, height, colours, stems) =>
  picture(name, width, height, (c) => {
    const clumps = [];
    const trunks = Array.from({ length: stems }, (_, i) => {
      const lean = stems > 1 ? (i - 0.45) * width * 0.3 : c.jitter(14);
      return reachFor(c, [width / 2 + i * 13 - 4, height + 2], [width / 2 + lean, 34 + i * height * 0.15], 0.85, 11);
    });
    const twigs = trunks.flatMap((trunk) =>
      Array.from({ length: 17 }, (_, i) => {
        const share = i / 16;
        const side = i % 2 ? 1 : -1;
        const length = (width / (stems > 1 ? 3.3 : 2.3)) * Math.sin(mix(0.9, 2.95, share)) * c.random(0.65, 1);
        const spine = arc(trunk[Math.round(mix(8, 20, share))], side * c.random(0.45, 0.8), length, side * 0.8);
        for (const n of [4, 6, 8, 8]) {
          const at = [spine[n][0] + c.jitter(9), spine[n][1] + c.random(-6, 26)];
          const light = 0.4 + share * 0.2 + (0.36 * (at[0] - width / 2)) / width + c.jitter(0.08);
          clumps.push({ at, radius: c.random(14, 25), light, behind: c.random() < 0.42 });
        }
        return spine;
      }),
    );
    const options = { squash: 1.15, core: false, droop: 1.2 };
    for (const clump of clumps.filter((it) => it.behind))
      foliage(c, { ...clump, radius: clump.radius * 1.25, light: clump.light - 0.22 }, colours, 7, options);
    for (const spine of twigs) c.stroke(spine, (share) => mix(3, 0.7, share), "#3a3040");
    for (const trunk of trunks) {
      c.group(c.clip(limb(c, trunk, 15, 2, PALE_BARK, 0.4)), () => {
        for (let i = 0; i < 60; i++) {
          const [x, y] = trunk[Math.floor(c.random(0, 18))];
          const side = c.random() < 0.6 ? -1 : 1;
          c.leaf([x + side * 10, y + c.jitter(16)], -side * 1.57 + c.jitter(0.2), c.random(7, 16), c.random(1, 3.6), "#2c2838");
        }
        c.flood(c.vertical(height - 70, height, ["#2c283800", "#2c2838d0"]));
      });
    }
    for (const clump of clumps.filter((it) => !it.behind)) foliage(c, clump, colours, 7, options);
  });

/** @type {(name: string, width: number, height: number, colours: string[], bare: number) => Canvas} */
const spruce = (name, width, height, colours, bare) =>
  picture(name, width, height, (c) => {
    const trunk = reachFor(c, [width / 2, height + 2], [width / 2 + c.jitter(4), 4], 1, 3);
    const bough = (share, spread, light) => {
      const y = mix(16, height * (1 - bare), share);
      const length = (width / 2 - 12) * mix(0.05, 1, share ** 0.9) * c.random(0.78, 1.04);
      const sag = length * mix(-0.35, 0.5, share ** 0.45) * (1.5 - Math.abs(spread) * 0.5);
      const at = (t) => [width / 2 + spread * length * t, y + sag * Math.sin(t * 2.05)];
      const size = mix(8, 21, share ** 0.6);
      for (const [lift, scale, hang] of [[-0.14, 1.3, 0.4], [0.05, 0.9, 0.8], [0.3, 0.55, 1.3]]) {
        for (let i = 0; i < length * 0.55 + 4; i++) {
          const t = c.random();
          const [x, top] = at(t);
          const heading = Math.PI - spread * (hang + t * t * 0.6) + c.jitter(0.75 - Math.abs(spread) * 0.4);
          const shade = light + lift * (0.3 + t) + 0.14 * t + 0.2 * spread * t + c.jitter(0.04);
          const long = size * scale * (1.15 - t * 0.55) * c.random(0.7, 1.2);
          c.leaf([x + c.jitter(3), top + c.jitter(2)], heading, long, long * 0.15 + 0.8, ramp(colours, shade));
        }
      }
    };
    const tiers = Array.from({ length: height * (1 - bare) / 27 }, (_, i) => i).reverse();
    const shareOf = (tier) => Math.max(0, (tier + c.jitter(0.3)) / (tiers.length - 1)) ** 1.2;
    for (const tier of tiers) for (const spread of [-0.7, 0.7]) bough(shareOf(tier + 0.4) * 0.97, spread, 0.04);
    limb(c, trunk, height / 32, 1.5, BARK, 0.6);
    for (const tier of tiers) {
      const light = mix(0.42, 0.24, tier / tiers.length);
      for (const spread of [-1, 1, c.random(-0.55, -0.15), c.random(0.15, 0.55)]) bough(shareOf(tier), spread, light);
    }
  });

/** @type {(name: string, colours: string[]) => Canvas} */
const bush = (name, colours) =>
  picture(name, 170, 90, (c) => {
    for (let i = 0; i < 16; i++) {
      const x = c.jitter(1);
      const y = mix(38 + x * x * 30, 78, i / 15);
      foliage(c, { at: [85 + x * 48, y], radius: c.random(19, 28), light: 0.56 + x * 0.12 - i * 0.02 }, colours, 7);
    }
  });

/** @returns {Canvas[]} */
export const trees = () => [
  broadleaf("oak", 680, 680, GREEN, { girth: 50, crown: 0.68, boughs: 13, leafSize: 9.5 }),
  broadleaf("beech", 400, 560, LIME, { girth: 26, crown: 0.74, boughs: 13, leafSize: 8 }),
  broadleaf("maple", 420, 470, RED, { girth: 25, crown: 0.72, boughs: 11, leafSize: 8 }),
  broadleaf("cherry", 400, 350, BLOSSOM, { girth: 21, crown: 0.72, boughs: 9, leafSize: 6.5 }),
  birch("birch_gold", 270, 580, GOLD, 1),
  birch("birch_twin", 320, 540, GOLD, 2),
  birch("birch_green", 250, 540, LIME, 1),
  spruce("spruce_tall", 250, 680, NEEDLES, 0.24),
  spruce("spruce_full", 250, 480, NEEDLES, 0.19),
  spruce("spruce_snow", 240, 520, SNOWY, 0.19),
  bush("bush_green", GREEN),
  bush("bush_red", RED),
];
