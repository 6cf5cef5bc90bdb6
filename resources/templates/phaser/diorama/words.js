// Where things are among the 32-bit words of a sprite. The first LAYER_WORDS are a member of a SpriteGPULayer, in
// which each of X to BLEND takes four: base, amplitude, duration, and ease with delay.

export const X = 0;
export const Y = 4;
export const ROTATION = 8;
export const SCALE_X = 12;
export const SCALE_Y = 16;
export const ALPHA = 20;
/** Which of its page's cells it shows. */
export const CELL = 24;
/** The tint blend, or the bend of a member that has BENT_MODE. */
export const BLEND = 28;
/** 0xAARRGGBB for bottom left, top left, bottom right and top right. */
export const TINTS = 32;
export const ORIGIN_X = 36;
export const ORIGIN_Y = 37;
export const MODE = 38;
export const CREATION_TIME = 39;
export const SCROLL_X = 40;
export const SCROLL_Y = 41;
export const LAYER_WORDS = 42;

export const SCRIPT = 42;
export const HIDDEN = 43;
/** How far it ever reaches to either side, as two 16-bit distances. */
export const REACH_X = 44;
export const REACH_Y = 45;
export const DEPTH = 46;
export const WORD_COUNT = 47;

/** Added to the tint mode of a member that bends, together with (tint blend + 1) / 4. */
export const BENT_MODE = 16;
/** As the amplitude of CELL, with no ease, keeps a script from changing the frame. */
export const FIXED_CELL = -1;
export const UNBOUNDED = 32767;

/** @param {Uint32Array} words */
export function asNumbers(words) {
    return new Float32Array(words.buffer, words.byteOffset, words.length);
}

/** The words of one sprite, as whole numbers and as floats. */
export class Words {
    bits = new Uint32Array(WORD_COUNT);
    numbers = asNumbers(this.bits);
    layerBits = this.bits.subarray(0, LAYER_WORDS);
    layerNumbers = this.numbers.subarray(0, LAYER_WORDS);
}

/**
 * @param {Uint32Array} words
 * @param {number} count
 */
function fromPalette(words, count) {
    const entries = new Uint8Array(words.buffer, words.byteOffset + 4 * (1 + words[0]), count);
    const column = new Uint32Array(count);
    for (let index = 0; index < count; ++index) column[index] = words[1 + entries[index]];
    return column;
}

/** The words of a run of sprites. A word that all have alike is kept once. */
export class Columns {
    #first;
    #columns;
    /** @type {number[]} */
    #varying = [];
    #changed = new Set();

    /**
     * @param {import('./level_file.js').RunData} run
     * @param {Uint32Array} words
     */
    constructor(run, words) {
        this.count = run.count;
        this.#first = words.subarray(run.first, run.first + WORD_COUNT);
        this.#columns = run.columns.map((at, word) => {
            if (at === 0) return this.#first.subarray(word, word + 1);
            this.#varying.push(word);
            return at > 0 ? words.subarray(at, at + run.count) : fromPalette(words.subarray(-at), run.count);
        });
    }

    /**
     * Has one entry, or one for each sprite.
     * @param {number} word
     */
    column(word) {
        return this.#columns[word];
    }

    /**
     * @param {number} index
     * @param {Words} into
     */
    read(index, into) {
        const { bits } = into;
        bits.set(this.#first);
        for (const word of this.#varying) bits[word] = this.#columns[word][index];
        return into;
    }

    /**
     * @param {number} index
     * @param {Words} from
     */
    write(index, from) {
        for (let word = 0; word < WORD_COUNT; ++word) {
            const column = this.#columns[word];
            if (column[Math.min(index, column.length - 1)] === from.bits[word]) continue;
            // Words may share a column of the file.
            if (!this.#changed.has(word)) {
                this.#changed.add(word);
                this.#columns[word] = column.length > 1 ? column.slice() : new Uint32Array(this.count).fill(column[0]);
                if (!this.#varying.includes(word)) this.#varying.push(word);
            }
            this.#columns[word][index] = from.bits[word];
        }
    }
}
