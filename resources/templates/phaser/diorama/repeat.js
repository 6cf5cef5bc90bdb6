// A repeating picture is a TileSprite. Along an axis that has no end, it is made to cover what the cameras see.

/**
 * @typedef {number[]} RepeatRow Its index in its layer, and then x and y of each of: size, origin, offset, pixels
 *     a millisecond, and whether it is endless. Lengths are in the pixels of its frame.
 */

const AXES = /** @type {const} */ ([
    ['width', 'displayOriginX', 'tilePositionX'], ['height', 'displayOriginY', 'tilePositionY'],
]);

/**
 * The least and greatest place that the camera sees along one of the picture's own axes, from its origin.
 * @param {import('phaser').GameObjects.TileSprite} sprite
 * @param {import('phaser').Cameras.Scene2D.Camera} camera
 * @param {number} axis
 */
function seenBy(sprite, camera, axis) {
    const x = camera.width * camera.originX + camera.scrollX * sprite.scrollFactorX - sprite.x;
    const y = camera.height * camera.originY + camera.scrollY * sprite.scrollFactorY - sprite.y;
    const angle = sprite.rotation + (axis * Math.PI) / 2;
    const scale = (axis === 0 ? sprite.scaleX : sprite.scaleY) || 1;
    const middle = (x * Math.cos(angle) + y * Math.sin(angle)) / scale;
    const reach = Math.hypot(camera.width / camera.zoomX, camera.height / camera.zoomY) / Math.abs(scale);
    return [Math.floor(middle - reach), Math.ceil(middle + reach)];
}

/**
 * @param {import('phaser').GameObjects.TileSprite} sprite
 * @param {RepeatRow} row
 * @param {number} time
 * @param {import('phaser').Cameras.Scene2D.Camera[]} cameras
 */
export function placeRepeat(sprite, row, time, cameras) {
    AXES.forEach(([side, origin, position], axis) => {
        const [size, share, offset, speed, endless] = [1, 3, 5, 7, 9].map(at => row[at + axis]);
        const ends = endless ? cameras.flatMap(camera => seenBy(sprite, camera, axis)) : [-share * size, (1 - share) * size];
        const first = Math.min(...ends);
        const period = sprite.frame[side];
        const shift = first + share * size - offset - speed * time;
        sprite[side] = Math.max(...ends) - first;
        sprite[origin] = -first;
        sprite[position] = shift - Math.floor(shift / period) * period;
    });
}
