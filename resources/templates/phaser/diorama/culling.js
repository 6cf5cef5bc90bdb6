// A SpriteGPULayer works through all its members on every frame, so a large one is given only those near a camera.

import { REACH_X, REACH_Y, SCROLL_X, SCROLL_Y, UNBOUNDED, X, Y, asNumbers } from './words.js';

/** Room for zooming out, and for a camera that moves after the choice is made. */
const SLACK = 1.25;

/** What a camera can see while it stays within `margin` of where it was. */
export class Outlook {
    /** @param {import('phaser').Cameras.Scene2D.Camera} camera */
    constructor(camera) {
        this.scrollX = camera.scrollX;
        this.scrollY = camera.scrollY;
        this.centerX = camera.width * camera.originX;
        this.centerY = camera.height * camera.originY;
        this.halfWidth = halfSideOf(camera, false) * SLACK;
        this.halfHeight = halfSideOf(camera, true) * SLACK;
        this.margin = Math.max(this.halfWidth, this.halfHeight) / 3;
    }

    /** @param {import('phaser').Cameras.Scene2D.Camera} camera */
    suits(camera) {
        const growth = Math.max(halfSideOf(camera, false) / this.halfWidth, halfSideOf(camera, true) / this.halfHeight);
        return growth > 0.5 && growth <= 1 &&
            Math.abs(camera.scrollX - this.scrollX) <= this.margin && Math.abs(camera.scrollY - this.scrollY) <= this.margin &&
            camera.width * camera.originX === this.centerX && camera.height * camera.originY === this.centerY;
    }
}

/**
 * @param {import('phaser').Cameras.Scene2D.Camera} camera
 * @param {boolean} vertical
 */
function halfSideOf(camera, vertical) {
    const width = (camera.width * Math.max(camera.originX, 1 - camera.originX)) / Math.abs(camera.zoomX);
    const height = (camera.height * Math.max(camera.originY, 1 - camera.originY)) / Math.abs(camera.zoomY);
    const { rotation } = /** @type {{rotation: number}} */ (/** @type {unknown} */ (camera));
    return Math.abs(Math.cos(rotation)) * (vertical ? height : width) + Math.abs(Math.sin(rotation)) * (vertical ? width : height);
}

/** The columns that say where sprites are along one axis. */
class Axis {
    /**
     * @param {import('./words.js').Columns} columns
     * @param {number[]} words Position, scroll factor and reach.
     */
    constructor(columns, words) {
        const [positions, factors, reaches] = words.map(word => columns.column(word));
        this.positions = asNumbers(positions);
        this.factors = asNumbers(factors);
        this.reaches = reaches;
        // A mask of 0 reads a column's only entry for every sprite.
        this.positionMask = positions.length > 1 ? -1 : 0;
        this.factorMask = factors.length > 1 ? -1 : 0;
        this.reachMask = reaches.length > 1 ? -1 : 0;
    }

    /**
     * @param {number} index
     * @param {number} scroll
     * @param {number} center
     * @param {number} half
     * @param {number} margin
     */
    shows(index, scroll, center, half, margin) {
        const factor = this.factors[index & this.factorMask];
        const reach = this.reaches[index & this.reachMask];
        const offset = this.positions[index & this.positionMask] - scroll * factor - center;
        const before = (reach << 16) >> 16;
        const after = reach >> 16;
        const room = half + margin * Math.abs(factor);
        return (offset - before <= room || before === UNBOUNDED) && (offset + after >= -room || after === UNBOUNDED);
    }
}

/**
 * The sprites that may show, in draw order.
 * @param {import('./words.js').Columns} columns
 * @param {Outlook[]} outlooks
 */
export function indicesNear(columns, outlooks) {
    const across = new Axis(columns, [X, SCROLL_X, REACH_X]);
    const down = new Axis(columns, [Y, SCROLL_Y, REACH_Y]);
    const indices = [];
    for (const { scrollX, scrollY, centerX, centerY, halfWidth, halfHeight, margin } of outlooks) {
        for (let index = 0; index < columns.count; ++index) {
            if (across.shows(index, scrollX, centerX, halfWidth, margin) && down.shows(index, scrollY, centerY, halfHeight, margin))
                indices.push(index);
        }
    }
    return outlooks.length > 1 ? [...new Set(indices)].sort((a, b) => a - b) : indices;
}
