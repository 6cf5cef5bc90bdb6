import { placeRepeat } from './repeat.js';
import * as word from './words.js';

/** @typedef {import('phaser').GameObjects.Image} Image */

const PROPERTIES = /** @type {const} */ ([
    ['x', word.X], ['y', word.Y], ['rotation', word.ROTATION], ['scaleX', word.SCALE_X], ['scaleY', word.SCALE_Y],
]);

const scratch = new word.Words();

/**
 * @param {Image} image
 * @param {import('./art.js').Cell} cell
 * @param {Float32Array} numbers
 */
function showCell(image, { frame, shiftX, shiftY }, numbers) {
    image.setFrame(frame.name, true, false);
    image.setOrigin(numbers[word.ORIGIN_X] + shiftX / frame.width, numbers[word.ORIGIN_Y] + shiftY / frame.height);
}

/**
 * @param {Image} image
 * @param {number} alpha
 * @param {number[]} corners
 */
function showAlpha(image, alpha, corners) {
    image.setAlpha(alpha);
    if (corners.some(share => share !== 1)) image.setAlpha(...corners.map(share => share * alpha));
}

/** Plays a script on a game object. It adds only what has changed since the last frame, so a game can move it too. */
export class Mover {
    #scripts;
    #script;
    #start;
    #rest;
    #last;
    #cells;
    #alpha;

    /**
     * @param {Image} image
     * @param {import('./script.js').Scripts} scripts
     * @param {{script: number, start: number}} motion
     * @param {{numbers: Float32Array, cells: import('./art.js').Cell[], corners: number[]}} [source] What it was made
     *     from. The corners are shares of its alpha, in the order of `setAlpha`.
     */
    constructor(image, scripts, { script, start }, source) {
        this.image = image;
        this.#scripts = scripts;
        this.#script = script;
        this.#start = start;
        this.#rest = source?.numbers ?? new Float32Array(word.WORD_COUNT);
        this.#last = this.#rest.slice();
        this.#cells = source?.cells ?? [];
        this.#alpha = { wanted: source?.numbers[word.ALPHA] ?? image.alpha, shown: image.alpha, corners: source?.corners ?? [1, 1, 1, 1] };
    }

    /** @param {number} [time] None puts it back at rest. */
    moveTo(time) {
        const { image } = this;
        const now = scratch.numbers;
        const last = this.#last;
        now.set(this.#rest);
        if (time !== undefined) this.#scripts.play(this.#script, now, this.#start, time);
        for (const [property, at] of PROPERTIES) {
            if (now[at] !== last[at]) image[property] += now[at] - last[at];
        }
        if (now[word.ALPHA] !== last[word.ALPHA]) this.#fade(now[word.ALPHA] - last[word.ALPHA]);
        if (now[word.CELL] !== last[word.CELL]) {
            // Once the game has chosen an animation or a frame, that stays.
            const { anims } = /** @type {import('phaser').GameObjects.Sprite} */ (image);
            if (anims?.currentAnim || image.frame !== this.#cells[last[word.CELL]]?.frame) this.#cells = [];
            else showCell(image, this.#cells[now[word.CELL]], now);
        }
        last.set(now);
    }

    /**
     * Phaser keeps alpha between 0 and 1, so what goes past is remembered here.
     * @param {number} change
     */
    #fade(change) {
        const alpha = this.#alpha;
        const wanted = (this.image.alpha === alpha.shown ? alpha.wanted : this.image.alpha) + change;
        showAlpha(this.image, wanted, alpha.corners);
        alpha.wanted = wanted;
        alpha.shown = this.image.alpha;
    }
}

/** Sprites that are Phaser game objects: a Sprite for each that has a name, and an Image for each of the others. */
export class ObjectRun {
    /** @type {Image[]} */
    gameObjects = [];
    /** @type {Mover[]} */
    #movers = [];
    /** @type {[import('phaser').GameObjects.TileSprite, import('./repeat.js').RepeatRow][]} */
    #repeats = [];

    /**
     * @param {import('./level.js').RunSite} site
     * @param {word.Columns} columns
     */
    constructor({ scene, file, layerData, page, scripts, isNamed, repeatOf }, columns) {
        for (let index = 0; index < columns.count; ++index) {
            const { bits, numbers } = columns.read(index, scratch);
            const repeat = repeatOf(index);
            const type = repeat ? 'tileSprite' : isNamed(index) ? 'sprite' : 'image';
            const image = /** @type {any} */ (scene.make[type]({ key: page.texture.key }, false));
            if (repeat) this.#repeats.push([image, repeat]);
            showCell(image, page.cells[numbers[word.CELL]], numbers);
            for (const [property, at] of PROPERTIES) image[property] = numbers[at];
            const tints = [1, 3, 0, 2].map(corner => bits[word.TINTS + corner]);
            const corners = tints.map(tint => (tint >>> 24) / 255);
            image.setTint(...tints.map(tint => tint & 0xffffff)).setTintMode(numbers[word.MODE]);
            image.setScrollFactor(numbers[word.SCROLL_X], numbers[word.SCROLL_Y]).setBlendMode(layerData.blend);
            image.setVisible(bits[word.HIDDEN] === 0).setDepth(numbers[word.DEPTH]);
            showAlpha(image, numbers[word.ALPHA], corners);
            if (file.pixelArt) image.setVertexRoundMode('full');
            this.gameObjects.push(image);
            if (bits[word.SCRIPT] === 0) continue;
            const motion = { script: bits[word.SCRIPT], start: numbers[word.CREATION_TIME] };
            this.#movers.push(new Mover(image, scripts, motion, { numbers: numbers.slice(), cells: page.cells, corners }));
        }
    }

    /**
     * @param {number} time
     * @param {import('phaser').Cameras.Scene2D.Camera[]} cameras
     */
    prepare(time, cameras) {
        for (const mover of this.#movers) {
            if (mover.image.scene) mover.moveTo(time);
        }
        for (const [sprite, row] of this.#repeats) {
            if (sprite.scene) placeRepeat(sprite, row, time, cameras);
        }
    }
}
