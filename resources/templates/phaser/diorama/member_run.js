import { layerAnimationsOf } from './art.js';
import { Outlook, indicesNear } from './culling.js';
import { extendShader } from './layer_shader.js';
import { CREATION_TIME, DEPTH, HIDDEN, REACH_X, REACH_Y, SCALE_X, SCALE_Y, SCRIPT, UNBOUNDED, Words } from './words.js';

/** Larger runs are culled. */
const MOST_UNCULLED = 4096;

const scratch = new Words();

/** Sprites that one SpriteGPULayer draws. */
export class MemberRun {
    #scripts;
    #culls;
    /** @type {Outlook[]} */
    #outlooks = [];
    /** @type {number[]} The sprites that the layer holds, ascending, where it is culled. */
    #held = [];
    /** @type {Set<number>} Those in the layer that a script or a motion moves. */
    #moving = new Set();
    /** @type {Map<number, {script: number, start: number}>} */
    #motions = new Map();

    /**
     * @param {import('./level.js').RunSite} site
     * @param {import('./words.js').Columns} columns
     */
    constructor({ scene, file, layerData, runData, page, scripts, cull }, columns) {
        this.columns = columns;
        this.page = page;
        this.#scripts = scripts;
        this.#culls = cull && columns.count > MOST_UNCULLED;

        const layer = scene.add.spriteGPULayer(page.texture, this.#culls ? 1 : columns.count);
        layer.setAnimations(layerAnimationsOf(page)).setTimerPaused(true).setBlendMode(layerData.blend);
        layer.setDepth(columns.read(0, scratch).numbers[DEPTH]);
        // A Phaser layer hands its alpha down by corners, which a SpriteGPULayer does not read.
        layer.setAlpha = (alpha = 1) => Object.assign(layer, { alpha });
        layer.gravity = layerData.gravity;
        for (const ease of runData.eases) layer.setAnimationEnabled(/** @type {any} */ (layer.EASE_CODES)[ease], true);
        extendShader(layer, file.pixelArt);
        this.layer = layer;
        this.gameObjects = [layer];
        for (let index = 0; index < columns.count && !this.#culls; ++index) this.#add(index);
    }

    /**
     * @param {number} time
     * @param {import('phaser').Cameras.Scene2D.Camera[]} cameras
     */
    prepare(time, cameras) {
        if (!this.layer.scene) return;
        this.layer.timeElapsed = time;
        if (this.#culls && (this.#outlooks.length !== cameras.length || !this.#outlooks.every((outlook, at) => outlook.suits(cameras[at]))))
            this.#refill(cameras);
        for (const index of this.#moving) {
            const { bits, numbers } = this.columns.read(index, scratch);
            const motion = this.#motions.get(index);
            if (bits[SCRIPT] !== 0) this.#scripts.play(bits[SCRIPT], numbers, numbers[CREATION_TIME], time);
            if (motion) this.#scripts.play(motion.script, numbers, motion.start, time);
            this.layer.patchMember(this.placeOf(index), asShown(scratch).layerBits);
        }
    }

    /**
     * Its index in the layer, or -1 while it is left out.
     * @param {number} index
     */
    placeOf(index) {
        if (!this.#culls) return index;
        let low = 0;
        for (let high = this.#held.length; low < high;) {
            const middle = (low + high) >> 1;
            if (this.#held[middle] < index) low = middle + 1;
            else high = middle;
        }
        return this.#held[low] === index ? low : -1;
    }

    /**
     * @param {number} index
     * @param {(words: Words) => void} change
     * @param {boolean} [inPlace] Whether it still reaches no farther than it did.
     */
    change(index, change, inPlace = false) {
        change(this.columns.read(index, scratch));
        if (!inPlace) scratch.bits[REACH_X] = scratch.bits[REACH_Y] = UNBOUNDED | (UNBOUNDED << 16);
        this.columns.write(index, scratch);
        if (this.placeOf(index) >= 0) this.layer.patchMember(this.placeOf(index), asShown(scratch).layerBits);
        else if (!inPlace) this.#outlooks = [];
    }

    /**
     * @param {number} index
     * @param {{script: number, start: number}} [motion] None stops the last.
     */
    setMotion(index, motion) {
        if (motion) this.#motions.set(index, motion);
        else this.#motions.delete(index);
        if (motion) this.#moving.add(index);
        else if (this.columns.read(index, scratch).bits[SCRIPT] === 0) this.#moving.delete(index);
        this.change(index, () => {});
    }

    /** @param {import('phaser').Cameras.Scene2D.Camera[]} cameras */
    #refill(cameras) {
        this.#outlooks = cameras.map(camera => new Outlook(camera));
        const indices = indicesNear(this.columns, this.#outlooks);
        // The layer uploads all of its room, used or not.
        if (indices.length > this.layer.size || indices.length * 4 + MOST_UNCULLED < this.layer.size)
            this.layer.resize(Math.ceil(indices.length * 1.25) + 1, true);
        this.layer.memberCount = 0;
        this.#moving.clear();
        this.#held = indices;
        for (const index of indices) this.#add(index);
    }

    /** @param {number} index */
    #add(index) {
        this.layer.addData(asShown(this.columns.read(index, scratch)).layerNumbers);
        if (scratch.bits[SCRIPT] !== 0 || this.#motions.has(index)) this.#moving.add(index);
    }
}

/**
 * A layer cannot hide a member, so a hidden one is given no size.
 * @param {Words} words
 */
function asShown(words) {
    if (words.bits[HIDDEN] !== 0) words.numbers.fill(0, SCALE_X, SCALE_Y + 4);
    return words;
}
