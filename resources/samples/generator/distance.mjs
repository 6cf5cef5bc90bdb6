// The sky, the land beyond the meadow, light and weather.

import { clamp, mix, picture, ramp } from "./canvas.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */
/** @typedef {import("./canvas.mjs").Point} Point */

/** A strip that the scene stretches sideways. */
const strip = (name, height, stops) =>
  picture(name, 8, height, (c) => {
    // A B-spline through the stops leaves no visible bands where they meet.
    const smooth = (share) => ramp([-1, 0, 1].map((n) => ramp(stops, share + (n * 0.35) / stops.length)), 0.5);
    const soft = (share) => ramp([ramp([smooth(share - 0.05), smooth(share + 0.05)], 0.5), smooth(share)], Math.abs(2 * share - 1) ** 6);
    c.flood(c.vertical(0, height, Array.from({ length: 33 }, (_, i) => soft(i / 32))));
  });

/** @type {(c: Canvas, from: Point, to: Point, roughness: number, depth?: number) => Point[]} Less `to`. */
function crag(c, from, to, roughness, depth = 5) {
  if (depth === 0) return [from];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const push = c.jitter(roughness);
  const middle = [from[0] + dx / 2 - dy * push, from[1] + dy / 2 + dx * push];
  return [...crag(c, from, middle, roughness, depth - 1), ...crag(c, middle, to, roughness, depth - 1)];
}

/** @type {(name: string, peaks: number[][]) => Canvas} Each peak is its x, height and half width. */
const mountain = (name, peaks) =>
  picture(name, 760, 250, (c) => {
    const foot = c.height;
    c.group(c.fade(c.vertical(foot - 60, foot, ["#ffffff", "#ffffff00"])), () => {
      for (const [x, height, half] of peaks) {
        const top = [x, foot - height];
        const slope = (side) => {
          const shoulder = [x + side * half * c.random(0.32, 0.42), foot - height * c.random(0.48, 0.58)];
          return [...crag(c, top, shoulder, 0.075, 4), ...crag(c, shoulder, [x + side * half, foot], 0.1), [x + side * half, foot]];
        };
        const [left, right] = [slope(-1), slope(1)];
        const [knee, ankle] = [[x + height * 0.05, foot - height * 0.7], [x - height * 0.07, foot - height * 0.42]];
        const spine = [crag(c, top, knee, 0.2, 3), crag(c, knee, ankle, 0.25, 3), crag(c, ankle, [x + half * 0.2, foot + 30], 0.25, 4)].flat();
        const spur = (from, side) => {
          const end = [from[0] + side * c.random(8, 46), from[1] + c.random(36, 84)];
          return [...crag(c, from, end, 0.2, 3), ...crag(c, end, [from[0] + c.random(4, 13), from[1] + 7], 0.2, 3)];
        };
        const ridges = [3, 6, 10, 14, 18, 23, 29, 35];
        const below = ([px, py], depth) => [px + c.jitter(8), py + depth];
        const facets = ridges.flatMap((n) => [
          [spur(left[n], 0.6), 1],
          [spur(below(left[n], c.random(30, 70)), 0.5), 1],
          [spur(below(right[n], c.random(4, 30)), -0.5), 0],
          [spur(below(right[n], c.random(40, 90)), -0.3), 0],
          [spur(spine[Math.min(n, 24)], -0.7), 1],
        ]);
        const faces = (shade, lit) => {
          c.flood(shade);
          c.polygon([...spine, [c.width, foot], [c.width, 0], [x, 0]], lit);
          for (const [facet, sunny] of facets) c.group('opacity="0.42"', () => c.polygon(facet, sunny ? lit : shade));
        };
        // An opacity makes the group one picture before it is clipped, which leaves no seam at its edge.
        c.group(`opacity="0.999" ${c.clip([...left.slice().reverse(), ...right])}`, () => {
          faces("#6f76a8", "#bd93a8");
          const line = Array.from({ length: 77 }, (_, i) => [i * 10, 88 + (i % 2 ? 14 : -6) * c.random() + 14 * Math.sin(i * 0.7 + x)]);
          c.group(c.clip([[0, 0], ...line, [c.width, 0]]), () => faces("#a9a8d0", "#ffe2cc"));
          c.flood(c.vertical(50, foot - 15, ["#d8aeb400", "#d0a8b440", "#f0c0b0c8"]));
        });
      }
    });
  });

/** @type {(c: Canvas, foot: Point, height: number, fill: string) => void} A conifer too far off for needles. */
function farSpruce(c, [x, y], height, fill) {
  const tiers = Math.max(3, Math.round(height / 5));
  const side = (sign) =>
    Array.from({ length: tiers }, (_, i) => {
      const share = (i + 1) / tiers;
      const reach = sign * height * 0.2 * share * c.random(0.8, 1.2);
      return [[x + reach, y - height * (1 - share)], [x + reach * 0.45, y - height * (1 - share) - 0.5]];
    }).flat();
  c.polygon([[x, y - height], ...side(1), ...side(-1).reverse()], fill);
}

/** @type {(name: string, height: number, treeHeight: number, colours: string[], mist: string) => Canvas} */
const hill = (name, height, treeHeight, colours, mist) =>
  picture(name, 720, height, (c) => {
    const noise = c.noise();
    const rise = height - treeHeight * 1.5;
    const ridge = (x) => height + treeHeight - (rise + treeHeight) * Math.sin((Math.PI * x) / c.width) ** 1.3 * (0.8 + 0.2 * noise(x / 110));
    for (let row = 0; row < 5; row++) {
      const sway = c.noise();
      const line = (x) => ridge(x) + row * rise * (0.17 + 0.06 * sway(x / 90));
      const fill = c.vertical(0, height, [ramp(colours, row / 4), ramp([ramp(colours, row / 4), mist], 0.3), mist]);
      c.polygon([...Array.from({ length: 145 }, (_, i) => [i * 5, line(i * 5)]), [c.width, height * 2], [0, height * 2]], fill);
      for (let x = 4; x < c.width - 4; x += treeHeight * c.random(0.12, 0.34))
        farSpruce(c, [x, line(x) + treeHeight * 0.3], treeHeight * c.random(0.6, 1.15) * (1 + 0.35 * sway(x / 30)), fill);
    }
  });

/** A wooded bank that stands in the lake. */
const island = (name, width, height) =>
  picture(name, width, height, (c) => {
    const noise = c.noise();
    ["#5f7f8c", "#3f6674", "#2a4f5e"].forEach((colour, row) => {
      const fill = c.vertical(0, height, [ramp([colour, "#c2b47c"], 0.3), colour, colour]);
      for (let x = 24; x < width - 24; x += c.random(4, 11)) {
        const tall = (height - 6) * Math.sin((Math.PI * x) / width) ** 0.9 * (0.75 + 0.25 * noise(x / 34 + row * 9));
        const size = tall * c.random(0.6, 1) * (1 - row * 0.17);
        if (c.random() < 0.8) farSpruce(c, [x, height - 4], size, fill);
        else for (let i = 0; i < 40; i++) c.ellipse([x + c.jitter(size * 0.17), height - 5 - c.random(0, size * 0.42)], 2.6, 2.1, fill);
      }
    });
    c.path(`M2,${height}Q${width * 0.1},${height - 8} ${width / 2},${height - 8}T${width - 2},${height}`, "#244654");
  });

/** @type {(c: Canvas, frequency: string, scale: number, blur: number) => string} */
const billow = (c, frequency, scale, blur) =>
  c.filter(
    `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="4" seed="${Math.floor(c.random(1, 99))}"/>` +
      `<feDisplacementMap in="SourceGraphic" scale="${scale}" xChannelSelector="R" yChannelSelector="G"/>` +
      `<feGaussianBlur stdDeviation="${blur}"/>`,
  );

/** @type {(name: string, width: number, height: number, colours: string[]) => Canvas} Colours from top to base. */
const cumulus = (name, width, height, colours) =>
  picture(name, width, height, (c) => {
    const base = height - 22;
    const noise = c.noise();
    const top = (x) => (base - 26) * Math.sin((Math.PI * x) / width) ** 2.2 * (0.72 + 0.28 * noise(x / 55));
    c.group(billow(c, "0.035 0.06", 17, 0.8), () => {
      for (let i = 0; i < 130; i++) {
        const x = c.random(45, width - 45);
        const level = (1 - i / 130) * c.random(0.7, 1);
        const radius = Math.min(c.random(10, 24), top(x) * 0.5 + 4);
        const y = base - radius * 0.45 - top(x) * level;
        const shade = 1 - (base - y) / (base - 12);
        const fill = c.linear([x + radius * 0.4, y - radius], [x - radius * 0.2, y + radius], [ramp(colours, shade - 0.2), ramp(colours, shade + 0.05)]);
        c.ellipse([x, y], radius * 1.6, radius * mix(0.5, 0.9, clamp(level * 3)), fill);
      }
      for (let i = 0; i < 16; i++)
        c.ellipse([c.random(100, width - 100), base + c.jitter(5)], c.random(35, 85), c.random(1.5, 3.5), colours.at(-1) + "b0");
    });
  });

const streak = (name) =>
  picture(name, 460, 56, (c) => {
    c.group(billow(c, "0.012 0.09", 16, 1), () => {
      for (let i = 0; i < 22; i++) {
        const y = c.jitter(11);
        c.ellipse([230 + c.jitter(95) - y * 4, 28 + y], c.random(25, 80), c.random(1, 3.5), ramp(["#eab4b4", "#ffe9c4"], y / 22 + 0.5) + "70");
      }
    });
  });

const glow = (name, width, height, colour, peak, power) =>
  picture(name, width, height, (c) => c.ellipse([width / 2, height / 2], width / 2, height / 2, c.glow(colour, peak, power)));

const SUNLIT = ["#fff0d6", "#fbcdb8", "#d3a5b6", "#b498b8", "#ffd3a8"];

/** @returns {Canvas[]} */
export const distance = () => [
  strip("sky", 512, ["#2d5486", "#3f6b9b", "#6688b2", "#a3a0bd", "#e2b2b0", "#fdcb9f", "#ffe0a6", "#ffe9bb"]),
  strip("lake", 128, ["#ffe6b8", "#f7c9a6", "#cfaab0", "#8d9bb6", "#62879f"]),
  strip("ground", 256, ["#a3a850", "#66823e", "#37603c", "#1d453c", "#112f35", "#0c232b"]),
  picture("sun", 96, 96, (c) => c.group(c.blur(1.6), () => c.ellipse([48, 48], 38, 38, "#fffbe6"))),
  glow("glow", 192, 192, "#ffffff", 1, 2.2),
  glow("glint", 32, 6, "#ffffff", 1, 0.7),
  picture("mote", 16, 16, (c) => {
    c.ellipse([8, 8], 8, 8, c.glow("#ffffff", 0.7));
    c.ellipse([8, 8], 1.9, 1.9, "#ffffff");
  }),
  picture("mist", 256, 48, (c) =>
    c.group(billow(c, "0.02 0.08", 12, 2.5), () => c.ellipse([128, 24], 118, 17, c.glow("#ffffff", 1, 1.1))),
  ),
  picture("ray", 64, 256, (c) =>
    c.group(`${c.blur(2.6, 1)} ${c.fade(c.vertical(0, 256, ["#ffffff00", "#ffffff", "#ffffffc0", "#ffffff60", "#ffffff00"]))}`, () => {
      c.polygon([[27, 0], [32, 0], [30, 256], [9, 256]], "#ffffff");
      c.polygon([[35, 0], [38, 0], [54, 256], [43, 256]], "#ffffffa0");
    }),
  ),
  picture("rain", 4, 48, (c) => c.leaf([2, 48], 0, 48, 1.7, c.vertical(0, 48, ["#ffffff00", "#ffffff"]))),
  picture("flake", 10, 10, (c) => c.group(c.blur(0.8), () => c.ellipse([5, 5], 2.8, 2.8, "#ffffff"))),
  mountain("mountain_a", [[250, 170, 240], [540, 150, 215], [390, 240, 330]]),
  mountain("mountain_b", [[500, 205, 255], [290, 222, 280], [590, 110, 165]]),
  hill("hill_far_a", 120, 9, ["#9590b6", "#8085ae"], "#e3b9b0"),
  hill("hill_far_b", 84, 9, ["#9590b6", "#8085ae"], "#e3b9b0"),
  hill("hill_near_a", 120, 19, ["#6a7da3", "#4f6b90"], "#b1a3b0"),
  hill("hill_near_b", 86, 19, ["#6a7da3", "#4f6b90"], "#b1a3b0"),
  island("island_wide", 380, 96),
  island("island_small", 190, 84),
  cumulus("cloud_a", 460, 150, SUNLIT),
  cumulus("cloud_b", 360, 104, SUNLIT),
  cumulus("cloud_rain", 480, 160, ["#a9a4bf", "#777ea3", "#576389", "#46547a", "#7a7799"]),
  streak("streak_a"),
  streak("streak_b"),
];
