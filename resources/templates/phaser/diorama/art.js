// Gives a level's pages to Phaser's texture manager, and its animations to the animation manager.

import { fetchFile } from './level_file.js';

/** @typedef {import('./level_file.js').LevelFile} LevelFile */

/**
 * @typedef {object} Cell What a member can show.
 * @property {import('phaser').Textures.Frame} frame
 * @property {number} shiftX Pixels added to the origin.
 * @property {number} shiftY
 */

/**
 * @typedef {object} Page
 * @property {import('phaser').Textures.Texture} texture
 * @property {Cell[]} cells As a layer counts them: the whole picture, each frame, then the steps of animations.
 * @property {number} frameCount
 * @property {import('phaser').Animations.Animation[]} animations
 */

const LINEAR = 0;
const NEAREST = 1;

/** @param {URL} url */
async function fetchPicture(url) {
    const image = new Image();
    image.src = URL.createObjectURL(await (await fetchFile(url, 'default')).blob());
    try {
        await image.decode();
        return image;
    } catch (cause) {
        throw new Error(`${url}: the picture is damaged`, { cause });
    } finally {
        URL.revokeObjectURL(image.src);
    }
}

/**
 * "texture:frame" for each cut of a page.
 * @param {LevelFile} file
 * @param {number} page
 */
function frameNamesOf(file, page) {
    const names = file.pages[page].cuts.map((_, cut) => `#${cut}`);
    const taken = new Set();
    for (const [texture, frame, itsPage, cut] of file.frames) {
        const name = `${texture}:${frame}`;
        if (itsPage !== page || taken.has(name)) continue;
        taken.add(name);
        names[cut] = name;
    }
    return names;
}

/** @param {string} text */
function hashOf(text) {
    let hash = 0;
    for (let at = 0; at < text.length; ++at) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
    return (hash >>> 0).toString(16);
}

/**
 * A texture's key follows its content, so levels share it, and a reload never changes one that a game still uses.
 * @param {import('phaser').Textures.TextureManager} textures
 * @param {LevelFile} file
 * @param {number} index
 * @param {URL} folder
 * @returns {Promise<Page>}
 */
export async function loadPage(textures, file, index, folder) {
    const { picture, nearest, cuts, reelCells } = file.pages[index];
    const names = frameNamesOf(file, index);
    const key = `diorama:${picture}:${hashOf(JSON.stringify([nearest, cuts, names]))}`;
    const image = textures.exists(key) ? undefined : await fetchPicture(new URL(picture, folder));
    if (image && !textures.exists(key)) {
        const added = /** @type {import('phaser').Textures.Texture} */ (textures.addImage(key, image));
        added.setFilter(nearest ? NEAREST : LINEAR);
        cuts.forEach(([x, y, width, height, pivotX, pivotY], cut) =>
            Object.assign(added.add(names[cut], 0, x, y, width, height) ?? {}, { customPivot: true, pivotX, pivotY }));
    }

    const texture = textures.get(key);
    const frames = names.map(name => texture.get(name));
    const cells = [
        { frame: texture.get('__BASE'), shiftX: 0, shiftY: 0 },
        ...frames.map(frame => ({
            frame,
            shiftX: Math.round((frame.pivotX - 0.5) * frame.width),
            shiftY: Math.round((frame.pivotY - 0.5) * frame.height),
        })),
        ...reelCells.map(([cut, shiftX, shiftY]) => ({ frame: frames[cut], shiftX, shiftY })),
    ];
    return { texture, cells, frameCount: frames.length, animations: [] };
}

/**
 * Replaces the animation that has this key.
 * @param {import('phaser').Animations.AnimationManager} manager
 * @param {string} key
 * @param {Page} page
 * @param {number[][]} steps A cut and its milliseconds for each frame.
 */
export function addAnimation(manager, key, page, steps) {
    manager.remove(key);
    const frames = steps.map(([cut, duration]) => ({ key: page.texture.key, frame: page.cells[cut + 1].frame.name, duration }));
    const duration = frames.reduce((sum, frame) => sum + frame.duration, 0);
    const animation = /** @type {import('phaser').Animations.Animation} */ (manager.create({ key, frames, duration, repeat: -1 }));
    page.animations.push(animation);
    return animation;
}

/**
 * What makes a new SpriteGPULayer count cells as the page does, and know the page's animations by their keys.
 * @param {Page} page
 * @returns {any[]}
 */
export function layerAnimationsOf(page) {
    const frames = page.cells.slice(page.frameCount + 1).map(({ frame: { cutX, cutY, cutWidth, cutHeight }, shiftX, shiftY }) => ({
        frame: { cutX, cutY, cutWidth, cutHeight, customPivot: true, pivotX: 0.5 + shiftX / cutWidth, pivotY: 0.5 + shiftY / cutHeight },
    }));
    return [{ name: 'diorama', duration: 1000, frames }, ...page.animations];
}
