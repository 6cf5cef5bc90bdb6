import { ALPHA, CELL, FIXED_CELL, HIDDEN, ORIGIN_X, ORIGIN_Y, ROTATION, SCALE_X, SCALE_Y, TINTS, Words, X, Y } from './words.js';

const scratch = new Words();

/** A sprite inside a SpriteGPULayer. Its numbers are those at rest; its animation adds to them. */
export class Member {
    #run;
    #index;

    /**
     * @param {import('./member_run.js').MemberRun} run
     * @param {number} index
     */
    constructor(run, index) {
        this.#run = run;
        this.#index = index;
    }

    get layer() { return this.#run.layer; }
    /** Its index in `layer`, or -1 while culling leaves it out. */
    get index() { return this.#run.placeOf(this.#index); }
    /** False once its level has been reloaded or destroyed. Changes then do nothing. */
    get active() { return Boolean(this.layer.scene); }

    get x() { return this.#read().numbers[X]; }
    set x(value) { this.#set(X, value); }
    get y() { return this.#read().numbers[Y]; }
    set y(value) { this.#set(Y, value); }
    get rotation() { return this.#read().numbers[ROTATION]; }
    set rotation(value) { this.#set(ROTATION, value); }
    get scaleX() { return this.#read().numbers[SCALE_X]; }
    set scaleX(value) { this.#set(SCALE_X, value); }
    get scaleY() { return this.#read().numbers[SCALE_Y]; }
    set scaleY(value) { this.#set(SCALE_Y, value); }
    get alpha() { return this.#read().numbers[ALPHA]; }
    set alpha(value) { this.#change(({ numbers }) => (numbers[ALPHA] = value), true); }
    get visible() { return this.#read().bits[HIDDEN] === 0; }
    set visible(value) { this.#change(({ bits }) => (bits[HIDDEN] = value ? 0 : 1), true); }

    /** @param {boolean} visible */
    setVisible(visible) {
        this.visible = visible;
        return this;
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    setPosition(x, y) {
        return this.#change(({ numbers }) => {
            numbers[X] = x;
            numbers[Y] = y;
        });
    }

    /** @param {number} tint 0xRRGGBB */
    setTint(tint) {
        return this.#change(({ bits }) => {
            for (let word = TINTS; word < TINTS + 4; ++word) bits[word] = (bits[word] & 0xff000000) | (tint & 0xffffff);
        }, true);
    }

    /**
     * Keeps its origin, and stops its frame animation.
     * @param {import('phaser').Textures.Frame} frame One of `layer.texture`.
     */
    setFrame(frame) {
        const { cells } = this.#run.page;
        const cell = cells.findIndex(candidate => candidate.frame === frame);
        if (cell < 0) throw new Error(`the frame ${frame.name} is not on this member's page`);
        return this.#change(({ numbers }) => {
            const old = cells[numbers[CELL]];
            numbers[ORIGIN_X] += old.shiftX / old.frame.width - cells[cell].shiftX / frame.width;
            numbers[ORIGIN_Y] += old.shiftY / old.frame.height - cells[cell].shiftY / frame.height;
            numbers.fill(0, CELL, CELL + 4)[CELL] = cell;
            numbers[CELL + 1] = FIXED_CELL;
        });
    }

    /**
     * For `Level.playMotion`.
     * @param {{script: number, start: number}} [motion]
     */
    setMotion(motion) {
        if (this.active) this.#run.setMotion(this.#index, motion);
    }

    #read() {
        return this.#run.columns.read(this.#index, scratch);
    }

    /**
     * @param {number} word
     * @param {number} value
     */
    #set(word, value) {
        this.#change(({ numbers }) => (numbers[word] = value));
    }

    /**
     * @param {(words: Words) => void} change
     * @param {boolean} [inPlace]
     */
    #change(change, inPlace) {
        if (this.active) this.#run.change(this.#index, change, inPlace);
        return this;
    }
}
