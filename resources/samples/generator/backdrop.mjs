// What lies behind the platformer's morning and the catapult's dusk. The wide pictures repeat without a seam.

import { frames, picture } from "./canvas.mjs";

/** @typedef {import("./canvas.mjs").Canvas} Canvas */

/** @type {(c: Canvas, draw: () => void) => void} Draws it again one width to either side. */
function wrapped(c, draw) {
  const state = c.state;
  for (const shift of [-c.width, 0, c.width]) {
    c.state = state;
    c.group(`transform="translate(${shift} 0)"`, draw);
  }
}

/** @type {(c: Canvas, tones: {lit: string, shade: string, snow: string, haze: string}) => void} */
function mountains(c, { lit, shade, snow, haze }) {
  wrapped(c, () => {
    for (const [x, y] of [[520, 14], [1130, 60], [170, 84], [760, 120], [1330, 150], [370, 150], [950, 170]]) {
      const [tall, foot] = [c.height - y, c.height];
      const slope = (side) => [0.07, 0.3, 0.42, 0.7, 1].map((share) => `${x + side * tall * (share * 1.1 + c.jitter(share * 0.12))} ${y + tall * share}`);
      const [left, right] = [slope(-1), slope(1)];
      const outline = `M${left.reverse().join("L")}Q${x} ${y - 4} ${right.join("L")}Z`;
      c.inside(outline, () => {
        c.path(outline, lit);
        const hem = Array.from({ length: 13 }, (_, i) => `${x - 132 + i * 22} ${128 + (i % 2) * 20 + c.jitter(9)}`);
        if (y < 100) c.path(`M${x - 140} 0L${hem.join("L")}V0Z`, snow);
        c.path(`M${x} ${y}l14 ${tall * 0.2}l-24 ${tall * 0.14}l44 ${tall * 0.26}l-20 ${tall * 0.16}L${x + 70} ${foot}h500V0Z`, shade);
      });
    }
  });
  c.box([0, 190], c.width, c.height - 190, 0, c.vertical(190, c.height, [haze + "00", haze + "b0", haze]));
}

/** @type {(c: Canvas, tones: string[], swell: number, grove: (foot: [number, number]) => void) => void} `tones` are the crest's, the top's and the foot's. */
function hills(c, tones, swell, grove) {
  const [first, second] = [c.random(0, 6), c.random(0, 6)];
  const top = (x) => {
    const turn = (2 * Math.PI * x) / c.width;
    return 80 + swell * (1 + 0.62 * Math.sin(2 * turn + first) + 0.38 * Math.sin(3 * turn + second));
  };
  const crest = (drop) => [...Array.from({ length: c.width / 8 + 1 }, (_, i) => [i * 8, top(i * 8) + drop]), [c.width, c.height], [0, c.height]];
  wrapped(c, () => {
    for (let x = 0; x < c.width; x += c.random() < 0.3 ? c.random(70, 190) : c.random(14, 30)) grove([x, top(x) + 6]);
  });
  c.polygon(crest(0), tones[0]);
  c.polygon(crest(7), c.vertical(80, c.height, tones.slice(1)));
  wrapped(c, () => {
    for (let i = 0; i < 26; i++) {
      const x = c.random(0, c.width);
      c.box([x, top(x) + c.random(34, 120)], c.random(14, 44), 5, 2.5, tones[0] + "58");
    }
  });
}

/** @type {(c: Canvas, size: number, tones: string[]) => (foot: [number, number]) => void} */
const poplars = (c, size, [shade, lit]) => ([x, y]) => {
  const [tall, wide] = [size * c.random(0.6, 1), size * c.random(0.2, 0.34)];
  c.box([x - 1.5, y - tall / 2], 3, tall / 2, 0, shade);
  c.ellipse([x, y - tall * 0.6], wide, tall * 0.42, shade);
  c.ellipse([x - wide * 0.22, y - tall * 0.66], wide * 0.7, tall * 0.33, lit);
};

/** @type {(c: Canvas, size: number, fill: string) => (foot: [number, number]) => void} */
const firs = (c, size, fill) => ([x, y]) => {
  const tall = size * c.random(0.5, 1);
  for (const share of [0.45, 0.72, 1]) c.polygon([[x, y - tall * (1.3 - share * 0.5) + tall * 0.08], [x + tall * share * 0.27, y - tall * (1 - share)], [x - tall * share * 0.27, y - tall * (1 - share)]], fill);
};

/** @param {Canvas} c */
function cloud(c) {
  const foot = c.height - 4;
  const puffs = Array.from({ length: 7 }, (_, i) => {
    const radius = c.height * (0.23 + 0.24 * Math.sin((Math.PI * (i + 0.3)) / 6.6) ** 2 * c.random(0.65, 1));
    return [c.width * (0.16 + i * 0.113), foot - radius * c.random(0.55, 0.95), radius];
  });
  c.inside(`M0 0H${c.width}V${foot}H0Z`, () => {
    c.box([2, foot - c.height * 0.2], c.width - 4, c.height * 0.2, c.height * 0.1, "#dcecfa");
    for (const [x, y, radius] of puffs) c.disc([x, y], radius, "#dcecfa");
    for (const [x, y, radius] of puffs) c.ellipse([x, y - radius * 0.22], radius * 0.93, radius * 0.78, "#ffffff");
  });
}

/** @param {Canvas} c */
function streak(c) {
  for (const [x, y, length] of [[0.22, 2, 0.4], [0, 14, 0.82], [0.4, 26, 0.6]]) c.box([x * c.width, y], length * c.width, 14, 7, "#ffffff");
}

/** @param {Canvas} c */
function waves(c) {
  const crest = (y) => `M0 ${y}${"q16 10 32 0t32 0".repeat(c.width / 64)}V${c.height}H0Z`;
  c.path(crest(8), "#eafcff");
  c.path(crest(13), c.vertical(10, c.height, ["#62d6e0", "#35a9d0", "#2a7fbc"]));
  for (let i = 0; i < 7; i++) c.box([c.random(0, c.width - 40), c.random(28, 76)], c.random(12, 38), 3.5, 2, "#ffffff48");
}

/** @param {Canvas} c */
function mill(c) {
  c.path("M14 110L22 34H48L56 110Z", "#eef4ea");
  c.path("M38 110V34H48L56 110Z", "#c6dcdc");
  c.path("M17 36Q35 -2 53 36Z", "#d98f8c");
  c.box([29, 84], 11, 26, 5, "#7fa9ae");
  c.box([31, 54], 7, 10, 3.5, "#7fa9ae");
}

/** @param {Canvas} c */
function sails(c) {
  for (const angle of [20, 110, 200, 290]) {
    c.group(`transform="rotate(${angle} 56 56)"`, () => {
      c.box([56, 4], 13, 38, 2, "#fffaf0");
      c.line("M56 56V3M56 16h12M56 29h12", 2, "#a8939c");
    });
  }
  c.disc([56, 56], 4, "#a8939c");
}

/** @param {Canvas} c */
function castle(c) {
  const fill = c.vertical(0, c.height, ["#8a4f8c", "#a05a8e"]);
  c.box([20, 120], 170, 70, 0, fill);
  for (let x = 20; x < 190; x += 12) c.box([x, 114], 7, 8, 0, fill);
  for (const [x, y, width] of [[10, 92, 28], [62, 70, 24], [92, 42, 34], [136, 84, 20], [174, 100, 28]]) {
    c.box([x, y], width, c.height - y, 0, fill);
    c.polygon([[x - 4, y + 1], [x + width / 2, y - width * 1.15], [x + width + 4, y + 1]], fill);
    c.box([x + width / 2 - 2.5, y + 10], 5, 10, 2.5, "#ffd98a");
  }
}

/** @returns {Canvas[]} */
export const backdrop = () => [
  picture("morning_sky", 8, 640, (c) => c.flood(c.vertical(0, 640, ["#4fa8e8", "#79c6f0", "#b4e4f4", "#f2f6dc", "#fff0cc"]))),
  picture("morning_peaks", 1440, 360, (c) => mountains(c, { lit: "#a5c0ec", shade: "#6f86d048", snow: "#f6faff", haze: "#d4eeea" })),
  picture("morning_far", 1280, 320, (c) => hills(c, ["#c0ecc4", "#96d8b8", "#b4e6d4"], 44, poplars(c, 40, ["#7cc6b0", "#98d8b8"]))),
  picture("morning_near", 1120, 320, (c) => hills(c, ["#96dc96", "#5fbd94", "#4aa8a0"], 38, poplars(c, 76, ["#48a68c", "#66c094"]))),
  picture("dusk_sky", 8, 640, (c) => c.flood(c.vertical(0, 640, ["#35306e", "#65448e", "#bd5f96", "#fb9478", "#ffd592", "#ffe9b0"]))),
  picture("dusk_peaks", 1440, 360, (c) => mountains(c, { lit: "#cf7c9c", shade: "#6a449050", snow: "#ffcfb8", haze: "#f7a888" })),
  picture("dusk_far", 1280, 320, (c) => hills(c, ["#d67f90", "#a05a8e", "#c0708c"], 36, firs(c, 36, "#a05a8e"))),
  picture("dusk_near", 1120, 320, (c) => hills(c, ["#96588c", "#63407c", "#4d3670"], 30, firs(c, 72, "#5c3c78"))),
  picture("sun", 320, 320, (c) => [[158, "1c"], [118, "28"], [84, "48"], [56, "ff"]].forEach(([radius, alpha]) => c.disc([160, 160], radius, "#ffffff" + alpha))),
  picture("cloud_a", 300, 110, cloud),
  picture("cloud_b", 220, 76, cloud),
  picture("cloud_c", 380, 120, cloud),
  picture("streak", 300, 42, streak),
  picture("waves", 256, 128, waves),
  picture("plain", 8, 8, (c) => c.flood("#ffffff")),
  picture("mill", 70, 110, mill),
  picture("sails", 112, 112, sails),
  picture("castle", 212, 190, castle),
  ...frames("bird", 4, 28, 20, (c, turn) => c.line(`M2 ${10 - 6 * Math.cos(turn)}Q9 ${6 - 2 * Math.cos(turn)} 14 12Q19 ${6 - 2 * Math.cos(turn)} 26 ${10 - 6 * Math.cos(turn)}`, 2.4, "#ffffff")),
];
