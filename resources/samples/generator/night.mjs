// A lake by night: the sky, the far shore with its cabin, the reeds and the lights.

import { arc, Canvas, mix, picture, ramp } from "./canvas.mjs";

/** @typedef {import("./canvas.mjs").Point} Point */

/** @type {(left: number, top: number, width: number, height: number) => Point[]} */
const box = (left, top, width, height) => [
  [left, top],
  [left + width, top],
  [left + width, top + height],
  [left, top + height],
];

/** @param {Canvas} c */
function moon(c) {
  const disc = Array.from({ length: 64 }, (_, i) => [48 + 44 * Math.cos(i / 10.186), 48 + 44 * Math.sin(i / 10.186)]);
  c.ellipse([48, 48], 44, 44, c.linear([20, 16], [84, 88], ["#fffdf2", "#f6f1dc", "#cfd6e4"]));
  c.group(c.clip(disc), () => {
    c.group(c.blur(2.2), () => {
      for (const [x, y, size] of [[36, 32, 12], [56, 38, 9], [30, 54, 10], [62, 56, 7], [46, 66, 6], [47, 30, 6]])
        c.ellipse([x, y], size, size * 0.85, "#a9b4cc66");
    });
    for (let i = 0; i < 14; i++) {
      const size = c.random(1, 3);
      c.ellipse([c.random(10, 86), c.random(10, 86)], size, size, "#9aa6c044");
    }
  });
}

/** @type {(c: Canvas, peaks: Point[]) => void} Moonlit from the right. */
function range(c, peaks) {
  const [broad, fine] = [c.noise(), c.noise()];
  const heightAt = (x) => {
    const rise = Math.max(...peaks.map(([at, height]) => height - Math.abs(x - at) * 0.62));
    const taper = Math.min(1, x / 60, (c.width - x) / 60);
    return Math.max(0, rise + broad(x / 34) * 9 + fine(x / 9) * 3) * taper;
  };
  const crest = Array.from({ length: c.width / 4 + 1 }, (_, i) => [i * 4, c.height - heightAt(i * 4)]);
  c.polygon(crest, c.vertical(0, c.height, ["#33467a", "#1f3160", "#2a4a74"]));
  c.group(c.clip(crest), () => {
    for (const [at, height] of [...peaks].sort((a, b) => b[1] - a[1])) {
      const top = c.height - height - 14;
      const wander = c.noise();
      const spur = Array.from({ length: 24 }, (_, i) => [at + wander(i / 2.2) * Math.min(i * 3, 20) + i * 1.5, top + i * 10]);
      const light = c.vertical(top, top + height * 0.9, ["#c4d6f5e0", "#6f8cc488", "#4a66a233", "#4a66a200"]);
      c.polygon([...spur, [at + 400, top + 240], [at + 30, top - 4]], light);
    }
  });
}

/** @type {(c: Canvas, foot: Point, height: number, fill: string) => void} */
function fir(c, [x, y], height, fill) {
  const tiers = Math.max(4, Math.round(height / 7));
  const side = (sign) =>
    Array.from({ length: tiers }, (_, i) => {
      const [share, reach] = [(i + 1) / tiers, (height * 0.2 * (i + 1) * c.random(0.8, 1.15)) / tiers];
      return [
        [x + sign * reach, y - height * (1 - share)],
        [x + sign * reach * 0.5, y - height * (1 - share) - 1],
      ];
    }).flat();
  c.polygon([[x, y - height], ...side(1), ...side(-1).reverse()], fill);
}

/** @param {Canvas} c */
function treeline(c) {
  for (const [tall, tones] of [[1, ["#16294c", "#1d3a5c"]], [0.62, ["#0b1830", "#0e2038"]]]) {
    const [fill, swell] = [c.vertical(0, c.height, tones), c.noise()];
    for (let x = 16; x < c.width - 16; x += c.random(4, 10)) {
      const hump = Math.sin((Math.PI * x) / c.width) ** 0.6;
      fir(c, [x, c.height], (c.height - 6) * tall * hump * (0.68 + swell(x / 50) * 0.16 + c.jitter(0.15)) + 5, fill);
    }
  }
}

/** @param {Canvas} c */
function cabin(c) {
  for (const [x, height] of [[34, 104], [58, 128], [186, 116], [210, 86], [162, 92]]) fir(c, [x, 132], height, "#091428");
  c.path("M0 140Q30 124 110 126T240 140Z", "#081222");
  c.polygon(box(142, 52, 10, 26), "#1a2036");
  c.polygon(box(72, 88, 96, 40), c.linear([72, 0], [168, 0], ["#211a26", "#35283a"]));
  for (let y = 93; y < 128; y += 5) c.polygon(box(72, y, 96, 0.8), "#120e1a");
  c.polygon([[62, 91], [84, 62], [156, 62], [178, 91]], c.linear([70, 90], [170, 60], ["#0a1024", "#1c2a50"]));
  for (const x of [83, 141]) {
    c.polygon(box(x, 98, 17, 16), c.vertical(98, 114, ["#ffe9a8", "#ffb347"]));
    c.polygon(box(x + 7.8, 98, 1.4, 16), "#3a2420");
    c.polygon(box(x, 105.3, 17, 1.4), "#3a2420");
  }
  c.polygon(box(113, 100, 15, 28), "#160f18");
  c.polygon(box(117, 104, 7, 7), "#ffc764");
  c.ellipse([120, 130], 60, 5, c.glow("#ffb050", 0.45));
}

/** @param {Canvas} c */
function boat(c) {
  c.stroke(arc([112, 52], 0.12, 42, -0.9), () => 1.8, "#0a1120");
  c.path("M4 46Q60 56 126 44Q112 68 64 68T4 46Z", c.vertical(44, 68, ["#27355a", "#070d1a", "#070d1a"]));
  c.polygon(box(98.4, 13, 1, 6), "#0a1120");
  c.polygon(box(95, 18, 8, 2), "#0a1120");
  c.ellipse([99, 25], 3.6, 5, "#ffe0a0");
}

/** @type {(c: Canvas, heads: number) => void} */
function reeds(c, heads) {
  const foot = () => [c.width / 2 + c.jitter(16), c.height];
  for (let i = 0; i < 16; i++) {
    const [lean, tone] = [c.jitter(0.24), ramp(["#040a12", "#12303c"], c.random() ** 2)];
    const spine = arc(foot(), lean, c.height * c.random(0.45, 0.86), lean * 2.6, 10);
    c.stroke(spine, (share) => mix(4.4, 0.3, share), c.vertical(0, c.height, [tone, "#03070e"]));
  }
  for (let i = 0; i < heads; i++) {
    const lean = c.jitter(0.14);
    const spine = arc(foot(), lean, c.height * c.random(0.8, 0.98), lean, 20);
    c.stroke(spine, (share) => mix(2.4, 0.8, share), "#06101a");
    c.stroke(spine.slice(15, 20), (share) => 4 + 3.4 * Math.sin(Math.PI * share) ** 0.5, "#100e18");
  }
}

/** @param {Canvas} c */
function bank(c) {
  const swell = c.noise();
  const top = (x) => c.height - (c.height - 30) * Math.sin((Math.PI * x) / c.width) ** 0.8 + swell(x / 60) * 5;
  c.polygon(Array.from({ length: c.width / 5 + 1 }, (_, i) => [i * 5, Math.min(c.height, top(i * 5))]), "#03070e");
  for (let x = 24; x < c.width - 24; x += c.random(1, 4)) {
    const lean = c.jitter(0.5);
    c.stroke(arc([x, top(x) + 5], lean, c.random(8, 26), lean, 4), (share) => mix(2.6, 0.2, share), "#03070e");
  }
}

/** @param {Canvas} c */
function mist(c) {
  c.group(c.blur(18, 4), () => {
    for (let i = 0; i < 12; i++) c.ellipse([c.random(110, 210), c.random(20, 44)], c.random(30, 66), c.random(2, 7), "#ffffff66");
  });
}

/** @returns {Canvas[]} */
export const night = () => [
  picture("sky", 8, 256, (c) => c.flood(c.vertical(0, 256, ["#03061a", "#060d2a", "#0c1b44", "#16356a", "#2f6488"]))),
  picture("lake", 8, 128, (c) => c.flood(c.vertical(0, 128, ["#16345a", "#091732", "#040a1c"]))),
  picture("veil", 8, 8, (c) => c.flood("#ffffff")),
  picture("star", 8, 8, (c) => c.ellipse([4, 4], 4, 4, c.glow("#ffffff", 1, 1.2))),
  picture("halo", 128, 128, (c) => c.ellipse([64, 64], 64, 64, c.glow("#ffffff", 1, 2.4))),
  picture("firefly", 12, 12, (c) => c.ellipse([6, 6], 6, 6, c.define("radialGradient", "", Canvas.stops(["#ffffff", "#fdffc8", "#d8ff6099", "#b0f04000"])))),
  picture("moon", 96, 96, moon),
  picture("range_a", 760, 220, (c) => range(c, [[330, 200], [190, 112], [500, 142], [620, 78]])),
  picture("range_b", 760, 220, (c) => range(c, [[270, 150], [450, 176], [150, 82], [590, 96]])),
  picture("treeline_a", 420, 72, treeline),
  picture("treeline_b", 340, 52, treeline),
  picture("cabin", 240, 140, cabin),
  picture("boat", 130, 70, boat),
  picture("reeds_a", 170, 190, (c) => reeds(c, 3)),
  picture("reeds_b", 150, 150, (c) => reeds(c, 1)),
  picture("bank", 640, 130, bank),
  picture("mist", 320, 64, mist),
];
