// Reads a level's data file: a header, a description in JSON, the scripts as doubles, and words.

const MAGIC = 'DIORAMAP';
const VERSION = 1;
const HEADER_BYTES = 32;

/**
 * @typedef {object} RunData Sprites that draw one after another from one page.
 * @property {number} page
 * @property {boolean} gameObjects
 * @property {number} count
 * @property {number} first Where the words of its first sprite are.
 * @property {number[]} columns Where each word's column is, or 0 if all have the first sprite's. A column at a
 *     negated place is the length of a palette, its words, and then a byte for each sprite.
 * @property {number[]} eases
 */

/**
 * @typedef {object} PageData
 * @property {string} picture
 * @property {boolean} nearest
 * @property {number[][]} cuts Of each frame: x, y, width, height, pivot x and y.
 * @property {number[][]} reelCells Of each step of an animation: its cut, and pixels added to its origin.
 */

/**
 * @typedef {object} LayerData
 * @property {string} name
 * @property {number} blend
 * @property {number} alpha
 * @property {boolean} visible
 * @property {number} gravity
 * @property {number} gravityClass Layers of equal gravity share their motions.
 * @property {import('./repeat.js').RepeatRow[]} repeats
 * @property {RunData[]} runs
 */

/** @typedef {[texture: string, name: string, ...values: any[]]} NameRow */

/**
 * @typedef {object} LevelFile
 * @property {number} width
 * @property {number} height
 * @property {boolean} pixelArt
 * @property {number[]} background
 * @property {PageData[]} pages
 * @property {LayerData[]} layers
 * @property {NameRow[]} sprites Layer and index.
 * @property {NameRow[]} groups Layer, x, y, and the place and count of words that give ranges of indices.
 * @property {any[]} [entities] With the indices of their layers, sprites and groups.
 * @property {NameRow[]} frames Page and cut.
 * @property {NameRow[]} animations Page, then a cut and its milliseconds for each frame.
 * @property {NameRow[]} motions A script for each class of gravity.
 * @property {Float64Array} scripts
 * @property {Uint32Array} words
 * @property {string} stamp Differs for every export that differs.
 */

/**
 * @param {URL} url
 * @param {RequestCache} cache
 */
export async function fetchFile(url, cache) {
    const response = await fetch(url, { cache }).catch(() => undefined);
    if (!response?.ok) throw new Error(`${url}: ${response ? `the server answered ${response.status}` : 'the server did not answer'}`);
    return response;
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 * @returns {Promise<LevelFile>}
 */
export async function fetchLevelFile(url, cache) {
    const buffer = await (await fetchFile(url, cache)).arrayBuffer();
    const textOf = (/** @type {number} */ at, /** @type {number} */ length) =>
        new TextDecoder().decode(new Uint8Array(buffer, at, length));
    if (buffer.byteLength < HEADER_BYTES || textOf(0, MAGIC.length) !== MAGIC)
        throw new Error(`${url}: this is not a level for Phaser`);
    const [version, textBytes, scriptNumbers, wordCount] = new Uint32Array(buffer, MAGIC.length, 4);
    if (version !== VERSION) throw new Error(`${url}: another version of Diorama wrote this; export it again`);

    const scriptsAt = HEADER_BYTES + textBytes;
    const wordsAt = scriptsAt + scriptNumbers * 8;
    try {
        if (wordsAt + wordCount * 4 !== buffer.byteLength) throw new RangeError('its length is wrong');
        return {
            ...JSON.parse(textOf(HEADER_BYTES, textBytes)),
            scripts: new Float64Array(buffer, scriptsAt, scriptNumbers),
            words: new Uint32Array(buffer, wordsAt, wordCount),
            stamp: new DataView(buffer).getBigUint64(24, true).toString(16).padStart(16, '0'),
        };
    } catch (cause) {
        throw new Error(`${url}: the file is damaged`, { cause });
    }
}
