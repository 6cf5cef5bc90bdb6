// What every drawing uses: seeded chance, colour ramps and a sheet of SVG.

/** @typedef {[number, number]} Point */

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(share: number) => number} */
export const clamp = (share) => Math.min(1, Math.max(0, share));

/**
 * @param {string[]} stops Evenly spaced "#rrggbb".
 * @param {number} share
 * @returns {string} The colour that far along.
 */
export function ramp(stops, share) {
  const at = clamp(share) * (stops.length - 1);
  const index = Math.min(Math.floor(at), stops.length - 2);
  const channel = (stop, offset) => parseInt(stops[stop].slice(offset, offset + 2), 16);
  const hex = (offset) => Math.round(mix(channel(index, offset), channel(index + 1, offset), at - index));
  return "#" + [1, 3, 5].map((offset) => hex(offset).toString(16).padStart(2, "0")).join("");
}

/** @type {(points: Point[]) => string} */
const list = (points) => points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** @type {(from: Point, angle: number, length: number) => Point} Angles are clockwise from straight up. */
export const step = ([x, y], angle, length) => [x + Math.sin(angle) * length, y - Math.cos(angle) * length];

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 * @param {number} curl How far it turns over its length.
 * @param {number} [count]
 * @returns {Point[]}
 */
export function arc(from, angle, length, curl, count = 8) {
  const points = [from];
  for (let i = 0; i < count; i++) points.push(step(points[i], angle + (curl * (i + 0.5)) / count, length / count));
  return points;
}

/** One picture. Its chance is seeded by its name, so each can be redrawn alone. */
export class Canvas {
  /**
   * @param {string} name
   * @param {number} width
   * @param {number} height
   */
  constructor(name, width, height) {
    Object.assign(this, { name, width, height, parts: [], defs: [] });
    this.state = [...name].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  }

  /** @type {(from?: number, to?: number) => number} */
  random(from = 0, to = 1) {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return mix(from, to, ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32);
  }

  /** @type {(reach: number) => number} */
  jitter(reach) {
    return this.random(-reach, reach);
  }

  /** @type {() => (x: number) => number} Smooth noise from -1 to 1, with about one bump a unit. */
  noise() {
    const values = Array.from({ length: 256 }, () => this.jitter(1));
    return (x) => {
      const share = x - Math.floor(x);
      return mix(values[Math.floor(x) & 255], values[(Math.floor(x) + 1) & 255], share * share * (3 - 2 * share));
    };
  }

  /** @type {(tag: string, attributes: string, body: string) => string} Returns a `url()` for it. */
  define(tag, attributes, body) {
    const id = `d${this.defs.length}`;
    this.defs.push(`<${tag} id="${id}" ${attributes}>${body}</${tag}>`);
    return `url(#${id})`;
  }

  /** @type {(stops: string[]) => string} Evenly spaced "#rrggbb" or "#rrggbbaa". */
  static stops(stops) {
    const opacity = (stop) => parseInt(stop.slice(7) || "ff", 16) / 255;
    const tag = (stop, i) =>
      `<stop offset="${i / (stops.length - 1)}" stop-color="${stop.slice(0, 7)}" stop-opacity="${opacity(stop)}"/>`;
    return stops.map(tag).join("");
  }

  /** @type {(from: Point, to: Point, stops: string[]) => string} */
  linear([x1, y1], [x2, y2], stops) {
    const line = `gradientUnits="userSpaceOnUse" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`;
    return this.define("linearGradient", line, Canvas.stops(stops));
  }

  /** @type {(top: number, bottom: number, stops: string[]) => string} */
  vertical(top, bottom, stops) {
    return this.linear([0, top], [0, bottom], stops);
  }

  /** @type {(colour: string, peak: number, power?: number) => string} Fades smoothly to a shape's edge. */
  glow(colour, peak, power = 2) {
    const alpha = (i) => Math.round(255 * peak * (1 - i / 16) ** power).toString(16).padStart(2, "0");
    return this.define("radialGradient", "", Canvas.stops(Array.from({ length: 17 }, (_, i) => colour + alpha(i))));
  }

  /** @type {(body: string) => string} An attribute that applies filter primitives. */
  filter(body) {
    const region = `filterUnits="userSpaceOnUse" x="0" y="0" width="${this.width}" height="${this.height}"`;
    return `filter="${this.define("filter", `${region} color-interpolation-filters="sRGB"`, body)}"`;
  }

  /** @type {(x: number, y?: number) => string} */
  blur(x, y = x) {
    return this.filter(`<feGaussianBlur stdDeviation="${x} ${y}"/>`);
  }

  /** @type {(points: Point[]) => string} */
  clip(points) {
    return `clip-path="${this.define("clipPath", "", `<polygon points="${list(points)}"/>`)}"`;
  }

  /** @type {(paint: string) => string} An attribute that fades by a gradient's alpha. */
  fade(paint) {
    return `mask="${this.define("mask", "", `<rect width="${this.width}" height="${this.height}" fill="${paint}"/>`)}"`;
  }

  /** @type {(attributes: string, draw: () => void) => void} */
  group(attributes, draw) {
    this.parts.push(`<g ${attributes}>`);
    draw();
    this.parts.push("</g>");
  }

  /** @type {(fill: string) => void} */
  flood(fill) {
    this.parts.push(`<rect width="${this.width}" height="${this.height}" fill="${fill}"/>`);
  }

  /** @type {(points: Point[], fill: string) => void} */
  polygon(points, fill) {
    this.parts.push(`<polygon points="${list(points)}" fill="${fill}"/>`);
  }

  /** @type {(outline: string, fill: string) => void} */
  path(outline, fill) {
    this.parts.push(`<path d="${outline}" fill="${fill}"/>`);
  }

  /** @type {(centre: Point, rx: number, ry: number, fill: string) => void} */
  ellipse([x, y], rx, ry, fill) {
    this.parts.push(`<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`);
  }

  /** @type {(centre: Point, radius: number, fill: string) => void} */
  disc(centre, radius, fill) {
    this.ellipse(centre, radius, radius, fill);
  }

  /** @type {(topLeft: Point, width: number, height: number, radius: number, fill: string) => void} */
  box([x, y], width, height, radius, fill) {
    this.parts.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`);
  }

  /** @type {(outline: string, width: number, colour: string, fill?: string) => void} With round ends and corners. */
  line(outline, width, colour, fill = "none") {
    const pen = `stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`;
    this.parts.push(`<path d="${outline}" fill="${fill}" ${pen}/>`);
  }

  /** @type {(outline: string, draw: () => void) => void} Keeps what is drawn inside a path. */
  inside(outline, draw) {
    this.group(`clip-path="${this.define("clipPath", "", `<path d="${outline}"/>`)}"`, draw);
  }

  /** @type {(foot: Point, angle: number, length: number, width: number, fill: string) => void} */
  leaf(foot, angle, length, width, fill) {
    const side = (sign) => step(step(foot, angle, length * 0.45), angle + Math.PI / 2, sign * width);
    this.path(`M${list([foot])}Q${list([side(1), step(foot, angle, length)])}Q${list([side(-1), foot])}`, fill);
  }

  /** @type {(spine: Point[], widthAt: (share: number) => number, fill: string) => Point[]} Returns its outline. */
  stroke(spine, widthAt, fill) {
    const last = spine.length - 1;
    const side = (sign) =>
      spine.map((point, i) => {
        const [from, to] = [spine[Math.max(0, i - 1)], spine[Math.min(last, i + 1)]];
        const angle = Math.atan2(to[0] - from[0], from[1] - to[1]);
        return step(point, angle + Math.PI / 2, (sign * widthAt(i / last)) / 2);
      });
    const outline = [...side(1), ...side(-1).reverse()];
    this.polygon(outline, fill);
    return outline;
  }

  /** @returns {string} */
  svg() {
    const size = `width="${this.width}" height="${this.height}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${this.defs.join("")}</defs>${this.parts.join("\n")}</svg>`;
  }
}

/** @type {(name: string, width: number, height: number, draw: (canvas: Canvas) => void) => Canvas} */
export function picture(name, width, height, draw) {
  const canvas = new Canvas(name, width, height);
  draw(canvas);
  return canvas;
}

/** @type {(name: string, count: number, width: number, height: number, draw: (canvas: Canvas, turn: number) => void) => Canvas[]} The frames of a loop; `turn` goes round once, in radians. */
export const frames = (name, count, width, height, draw) =>
  Array.from({ length: count }, (_, i) => picture(name + i, width, height, (c) => draw(c, (2 * Math.PI * i) / count)));
