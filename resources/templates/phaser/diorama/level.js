// The Diorama runtime for Phaser 4.3: loads an exported level into a scene, as SpriteGPULayers and game objects.
// Pixels with y down, milliseconds, and radians clockwise.

import { addAnimation, loadPage } from './art.js';
import { fetchFile, fetchLevelFile } from './level_file.js';
import { Member } from './member.js';
import { MemberRun } from './member_run.js';
import { Mover, ObjectRun } from './object_run.js';
import { Scripts } from './script.js';
import { Columns } from './words.js';

export { Member };

/** @typedef {import('phaser').GameObjects.Layer} Layer */
/** @typedef {import('phaser').GameObjects.Sprite} Sprite */
/** @typedef {import('phaser').GameObjects.Image} Image */
/** @typedef {import('phaser').Textures.Frame} Frame */
/** @typedef {import('phaser').Animations.Animation} Animation */
/** @typedef {{readonly name: string}} Motion */
/** @typedef {import('./level_file.js').LevelFile} LevelFile */

/**
 * @typedef {object} Group A group or a scatter.
 * @property {number} x
 * @property {number} y
 * @property {() => Iterable<Member | Image>} members Its sprites at any depth, in draw order.
 */

/** @typedef {{id: string, scene?: string}} Reference `scene` is set if the object lies in another. */

/**
 * @typedef {object} Entity An object, a layer or the scene, with the fields that the designer gave it.
 * @property {string} [type]
 * @property {string} [name]
 * @property {string} [id]
 * @property {number} x
 * @property {number} y
 * @property {Record<string, any>} fields A point is {x, y} in the world, and a colour {r, g, b, a} up to 255.
 * @property {Layer} [layer]
 * @property {Member | Image} [sprite] Set for a plain sprite.
 * @property {Group} [group] Set for any other object.
 */

/**
 * @typedef {object} Options
 * @property {string | URL} [folder] Where the files of levels/ are served, if not beside the module.
 * @property {boolean} [cull] False keeps every sprite of a large layer in its SpriteGPULayer.
 */

/**
 * @typedef {object} RunSite What a run is made from.
 * @property {import('phaser').Scene} scene
 * @property {LevelFile} file
 * @property {import('./level_file.js').LayerData} layerData
 * @property {import('./level_file.js').RunData} runData
 * @property {import('./art.js').Page} page
 * @property {Scripts} scripts
 * @property {boolean} cull
 * @property {(index: number) => boolean} isNamed
 * @property {(index: number) => import('./repeat.js').RepeatRow | undefined} repeatOf
 */

/** @typedef {{run: MemberRun | ObjectRun, first: number}} PlacedRun */

/** @param {import('./level_file.js').NameRow[]} rows */
function indexByName(rows) {
    /** @type {Map<string, any[][]>} */
    const index = new Map();
    for (const [texture, name, ...values] of rows) {
        const key = keyOf(texture, name);
        if (!index.get(key)?.push(values)) index.set(key, [values]);
    }
    return index;
}

/**
 * @param {string} texture
 * @param {string} name
 */
function keyOf(texture, name) {
    return `${texture.length}:${texture}${name}`;
}

export class Level {
    /** The clock of every animation. It follows the scene's unless paused. */
    time = 0;
    paused = false;
    /** What the designer set for the player's window. */
    view = { width: 0, height: 0, background: { r: 0, g: 0, b: 0, a: 255 } };

    #scene;
    #stem;
    #folder;
    #cull;
    #findNames;
    #destroyed = false;
    /** @type {LevelFile | undefined} */
    #file;
    #scripts = new Scripts(new Float64Array());
    /** @type {import('./art.js').Page[]} */
    #pages = [];
    /** @type {Layer[]} */
    #layers = [];
    /** @type {PlacedRun[][]} By layer. */
    #runs = [];
    /** @type {Record<string, Map<string, any[][]>>} */
    #names = {};
    /** @type {Entity[]} */
    #entities = [];
    /** @type {Map<string | undefined, Entity>} */
    #entitiesById = new Map();
    /** @type {Map<Image, Mover>} */
    #movers = new Map();

    /**
     * A scene's own module calls `loadLevel`, which calls this.
     * @param {import('phaser').Scene} scene
     * @param {string} stem
     * @param {URL} folder
     * @param {(level: Level) => object} findNames
     * @param {boolean} cull
     */
    constructor(scene, stem, folder, findNames, cull) {
        this.#scene = scene;
        this.#stem = stem;
        this.#folder = folder;
        this.#findNames = findNames;
        this.#cull = cull;
        scene.events.on('update', this.#advance, this).on('prerender', this.#prepare, this).on('shutdown', this.destroy, this);
    }

    /**
     * Resolves to whether the level had been exported again. The clock, the cameras, the Phaser layers and what the
     * game has added to them stay; the level's own sprites are made anew. A failure keeps the level that was there.
     */
    async reloadIfChanged() {
        const urlOf = (/** @type {string} */ extension) => new URL(this.#stem + extension, this.#folder);
        if (this.#file && (await (await fetchFile(urlOf('.stamp'), 'no-store')).text()).trim() === this.#file.stamp) return false;
        const file = await fetchLevelFile(urlOf('.bin'), this.#file ? 'no-store' : 'no-cache');
        const pages = await Promise.all(file.pages.map((_, page) => loadPage(this.#scene.textures, file, page, this.#folder)));
        if (this.#destroyed || file.stamp === this.#file?.stamp) return false;
        this.#build(file, pages);
        Object.assign(this, this.#findNames(this));
        this.#prepare();
        return true;
    }

    /** Destroys its layers, with all that is in them. A scene that shuts down does this by itself. */
    destroy() {
        this.#destroyed = true;
        this.#scene.events.off('update', this.#advance, this).off('prerender', this.#prepare, this).off('shutdown', this.destroy, this);
        this.#destroyRuns();
        for (const layer of this.#layers.splice(0)) layer.destroy();
    }

    /** Back to front. */
    allLayers() {
        return [...this.#layers];
    }

    /**
     * Like the other finders, gives undefined for a name that the level lacks.
     * @param {string} name
     * @param {number} [occurrence] Tells apart those named alike, counting from zero in the scene's order.
     * @returns {Layer | undefined}
     */
    findLayer(name, occurrence = 0) {
        return this.#layers.filter(layer => layer.name === name)[occurrence];
    }

    /**
     * @param {string} name
     * @param {number} [occurrence]
     */
    find(name, occurrence = 0) {
        const row = this.#lookUp('sprites', '', name, occurrence);
        return row && /** @type {Member | Sprite} */ (this.#spriteAt(row[0], row[1]));
    }

    /**
     * @param {string} name
     * @param {number} [occurrence]
     * @returns {Group | undefined}
     */
    findGroup(name, occurrence = 0) {
        return this.#groupOf(this.#lookUp('groups', '', name, occurrence));
    }

    /**
     * Those of one type, or all of them, in the scene's order. Each is the same object until a reload.
     * @param {string} [type]
     * @returns {Entity[]}
     */
    entities(type) {
        return this.#entities.filter(entity => type === undefined || entity.type === type);
    }

    /**
     * Looks in this level, so follow a reference to another scene in that scene's.
     * @param {Reference | string | null} wanted A reference or a name.
     * @returns {Entity | undefined}
     */
    findEntity(wanted) {
        if (typeof wanted === 'string') return this.#entities.find(entity => entity.name === wanted);
        return this.#entitiesById.get(wanted?.id);
    }

    /**
     * @param {any[] | undefined} row
     * @returns {Group | undefined}
     */
    #groupOf(row) {
        const file = this.#file;
        if (!row || !file) return undefined;
        const [layer, x, y, first, count] = row;
        return { x, y, members: () => this.#spritesIn(file, layer, file.words.subarray(first, first + count)) };
    }

    /**
     * @param {string} texture
     * @param {string} name Empty for a plain picture.
     * @returns {Frame | undefined}
     */
    findFrame(texture, name) {
        const row = this.#lookUp('frames', texture, name);
        return row && this.#pages[row[0]].cells[row[1] + 1].frame;
    }

    /**
     * @param {string} texture
     * @param {string} name
     * @returns {Animation | undefined}
     */
    findAnimation(texture, name) {
        return this.#lookUp('animations', texture, name) && this.#scene.anims.get(this.#animationKey(texture, name));
    }

    /**
     * @param {string} name
     * @returns {Motion | undefined}
     */
    findMotion(name) {
        return this.#lookUp('motions', '', name) && { name };
    }

    /**
     * From now, on top of what the designer gave the sprite and in place of the last motion played on it.
     * @param {Member | Image} sprite Any image of the scene will do. Only a member can bend or blend its tint.
     * @param {Motion} motion
     */
    playMotion(sprite, motion) {
        const scripts = this.#lookUp('motions', '', motion.name);
        if (!scripts) throw new Error(`the level has no motion "${motion.name}"`);
        const layer = this.#layers.indexOf(/** @type {Layer} */ ((sprite instanceof Member ? sprite.layer : sprite).displayList));
        const played = { script: scripts[this.#file?.layers[layer]?.gravityClass ?? 0] ?? 0, start: this.time };
        if (sprite instanceof Member) return sprite.setMotion(played);
        this.stopMotion(sprite);
        this.#movers.set(sprite, new Mover(sprite, this.#scripts, played));
    }

    /**
     * Takes back what `playMotion` has added.
     * @param {Member | Image} sprite
     */
    stopMotion(sprite) {
        if (sprite instanceof Member) return sprite.setMotion();
        this.#movers.get(sprite)?.moveTo();
        this.#movers.delete(sprite);
    }

    /**
     * @param {number} _time
     * @param {number} delta
     */
    #advance(_time, delta) {
        if (!this.paused) this.time += delta;
    }

    #prepare() {
        for (const runs of this.#runs) {
            for (const { run } of runs) run.prepare(this.time, this.#scene.cameras.cameras);
        }
        for (const [image, mover] of this.#movers) {
            if (image.scene) mover.moveTo(this.time);
            else this.#movers.delete(image);
        }
    }

    /**
     * @param {string} kind
     * @param {string} texture
     * @param {string} name
     * @param {number} [occurrence]
     */
    #lookUp(kind, texture, name, occurrence = 0) {
        return this.#names[kind]?.get(keyOf(texture, name))?.[occurrence];
    }

    /**
     * @param {string} texture
     * @param {string} name
     */
    #animationKey(texture, name) {
        return `${this.#stem}/${encodeURIComponent(texture)}/${name}`;
    }

    /**
     * @param {number} layer
     * @param {number} index
     */
    #spriteAt(layer, index) {
        const { run, first } = /** @type {PlacedRun} */ (this.#runs[layer].findLast(placed => placed.first <= index));
        return run instanceof MemberRun ? new Member(run, index - first) : run.gameObjects[index - first];
    }

    /**
     * @param {LevelFile} file
     * @param {number} layer
     * @param {Uint32Array} ranges
     */
    *#spritesIn(file, layer, ranges) {
        for (let at = 0; at < ranges.length; at += 2) {
            for (let index = ranges[at]; index < ranges[at + 1] && file === this.#file; ++index) yield this.#spriteAt(layer, index);
        }
    }

    #destroyRuns() {
        // Taking them out one by one would search the layer each time.
        const own = new Set(this.#runs.flat().flatMap(({ run }) => /** @type {any[]} */ (run.gameObjects)));
        for (const layer of this.#layers) layer.list = layer.list.filter(child => !own.has(child));
        for (const gameObject of own) gameObject.destroy();
        this.#runs = [];
        this.#names = {};
        this.#file = undefined;
    }

    /**
     * @param {LevelFile} file
     * @param {import('./art.js').Page[]} pages
     */
    #build(file, pages) {
        this.#destroyRuns();
        this.#file = file;
        this.#pages = pages;
        this.#scripts = new Scripts(file.scripts);
        const [r, g, b, a] = file.background;
        this.view = { width: file.width, height: file.height, background: { r, g, b, a } };
        for (const kind of /** @type {const} */ (['sprites', 'groups', 'frames', 'animations', 'motions']))
            this.#names[kind] = indexByName(file[kind]);
        for (const [texture, name, page, ...steps] of file.animations)
            addAnimation(this.#scene.anims, this.#animationKey(texture, name), pages[page], steps);

        this.#arrangeLayers(file);
        const spriteNames = file.layers.map(() => /** @type {Map<number, string>} */ (new Map()));
        for (const [, name, layer, index] of file.sprites) spriteNames[layer].set(index, name);
        this.#runs = file.layers.map((_, layer) => this.#fillLayer(file, layer, spriteNames[layer]));
        this.#entities = (file.entities ?? []).map(({ layer, sprite, group, ...rest }) => ({
            ...rest,
            layer: this.#layers[layer],
            sprite: sprite === undefined ? undefined : this.#spriteAt(layer, sprite),
            group: this.#groupOf(file.groups[group]?.slice(2)),
        }));
        this.#entitiesById = new Map(this.#entities.filter(entity => entity.id).map(entity => [entity.id, entity]));
    }

    /**
     * Keeps the layers that are still there, and so their place among what the game has added to the scene.
     * @param {LevelFile} file
     */
    #arrangeLayers(file) {
        const { children } = this.#scene;
        const old = this.#layers;
        let place = old.length > 0 ? children.getIndex(old[0]) : children.length;
        this.#layers = file.layers.map(({ name, alpha, visible }) => {
            const at = old.findIndex(layer => layer.name === name && layer.scene);
            const layer = at < 0 ? this.#scene.add.layer().setName(name) : old.splice(at, 1)[0];
            if (place >= 0 && children.exists(layer)) {
                if (at < 0 || children.getIndex(layer) < place) children.moveTo(layer, at < 0 ? place : place - 1);
                place = children.getIndex(layer) + 1;
            }
            return layer.setAlpha(alpha).setVisible(visible);
        });
        for (const layer of old) layer.destroy();
    }

    /**
     * @param {LevelFile} file
     * @param {number} index
     * @param {Map<number, string>} names
     */
    #fillLayer(file, index, names) {
        const layer = this.#layers[index];
        const layerData = file.layers[index];
        const added = layer.list.splice(0);
        const repeats = new Map(layerData.repeats.map(row => [row[0], row]));
        let end = 0;
        const runs = layerData.runs.map(runData => {
            const first = end;
            end += runData.count;
            const site = {
                scene: this.#scene, file, layerData, runData, page: this.#pages[runData.page], scripts: this.#scripts,
                cull: this.#cull, isNamed: (/** @type {number} */ at) => names.has(first + at),
                repeatOf: (/** @type {number} */ at) => repeats.get(first + at),
            };
            const run = new (runData.gameObjects ? ObjectRun : MemberRun)(site, new Columns(runData, file.words));
            run.gameObjects.forEach((gameObject, at) =>
                layer.add(gameObject.setName(runData.gameObjects ? names.get(first + at) ?? '' : '')));
            return { run, first };
        });
        layer.list = layer.list.concat(added);
        return runs;
    }
}

/**
 * @template Names
 * @param {import('phaser').Scene} scene
 * @param {string} stem What the level's files are called.
 * @param {string} moduleUrl
 * @param {(level: Level) => Names & object} findNames
 * @param {Options} [options]
 * @returns {Promise<Level & Names>}
 */
export async function loadLevel(scene, stem, moduleUrl, findNames, { folder, cull = true } = {}) {
    if (!('gl' in scene.renderer)) throw new Error('a Diorama level needs the WebGL renderer');
    const url = folder === undefined ? new URL(moduleUrl) : new URL(String(folder).replace(/\/?$/, '/'), document.baseURI);
    const level = new Level(scene, stem, url, findNames, cull);
    try {
        if (!(await level.reloadIfChanged())) throw new Error(`the scene shut down while ${stem} was loading`);
        return /** @type {Level & Names} */ (level);
    } catch (error) {
        level.destroy();
        throw error;
    }
}
