// Plays on the CPU what a SpriteGPULayer cannot, and all that a game object does. The numbers are laid out so:
//
//   Script: group, x and y in that group, moves
//   Group:  parent, x, y, rotation, scale x, scale y, alpha, moves
//   Moves:  count, then for each: channel, curve, flags, amplitude, duration, delay, offset, acceleration
//   Curve:  count, then time and value for each point. Gravity has none.

import { ALPHA, BENT_MODE, BLEND, CELL, FIXED_CELL, MODE, ROTATION, SCALE_X, SCALE_Y, X, Y } from './words.js';

const YOYO = 512;
const LOOP = 1024;
const HOLD = 2048;
const MOVE_NUMBERS = 8;
const CHANNEL = { x: 0, y: 1, rotation: 2, scaleX: 3, scaleY: 4, alpha: 5, tintBlend: 6, bend: 7, cell: 8 };

export class Scripts {
    #numbers;
    /** What the last moves added to each channel. */
    #moved = new Float64Array(CHANNEL.cell + 1);

    /** @param {Float64Array} numbers */
    constructor(numbers) {
        this.#numbers = numbers;
    }

    /**
     * Moves a sprite from where it is to where the script has it.
     * @param {number} script
     * @param {Float32Array} sprite
     * @param {number} start
     * @param {number} time
     */
    play(script, sprite, start, time) {
        const moved = this.#evaluate(script + 3, time - start);
        sprite[ROTATION] += moved[CHANNEL.rotation];
        sprite[SCALE_X] += moved[CHANNEL.scaleX];
        sprite[SCALE_Y] += moved[CHANNEL.scaleY];
        sprite[ALPHA] += moved[CHANNEL.alpha];
        if (sprite[CELL + 1] !== FIXED_CELL) sprite[CELL] += moved[CHANNEL.cell];
        if (moved[CHANNEL.bend] !== 0 && sprite[MODE] < BENT_MODE) {
            sprite[MODE] += BENT_MODE + (sprite[BLEND] + 1) / 4;
            sprite.fill(0, BLEND, BLEND + 4);
        }
        const bent = sprite[MODE] >= BENT_MODE;
        sprite[BLEND] += moved[bent ? CHANNEL.bend : CHANNEL.tintBlend];
        sprite[MODE] += bent ? moved[CHANNEL.tintBlend] / 4 : 0;
        if (this.#numbers[script] !== 0) return this.#carry(script, sprite, time);
        sprite[X] += moved[CHANNEL.x];
        sprite[Y] += moved[CHANNEL.y];
    }

    /**
     * A sprite's position is where it rests in the world, so its groups add only how far they have carried it.
     * @param {number} script
     * @param {Float32Array} sprite
     * @param {number} time
     */
    #carry(script, sprite, time) {
        const numbers = this.#numbers;
        const resting = { x: numbers[script + 1], y: numbers[script + 2] };
        const now = { x: resting.x + this.#moved[CHANNEL.x], y: resting.y + this.#moved[CHANNEL.y] };
        const right = { x: Math.cos(sprite[ROTATION]), y: Math.sin(sprite[ROTATION]) };
        let area = 1;
        for (let group = numbers[script]; group !== 0; group = numbers[group]) {
            const moved = this.#evaluate(group + 7, time);
            const rotation = numbers[group + 3] + moved[CHANNEL.rotation];
            const scaleX = numbers[group + 4] + moved[CHANNEL.scaleX];
            const scaleY = numbers[group + 5] + moved[CHANNEL.scaleY];
            const x = numbers[group + 1];
            const y = numbers[group + 2];
            transform(resting, numbers[group + 3], numbers[group + 4], numbers[group + 5], x, y);
            transform(now, rotation, scaleX, scaleY, x + moved[CHANNEL.x], y + moved[CHANNEL.y]);
            transform(right, rotation, scaleX, scaleY, 0, 0);
            area *= scaleX * scaleY;
            sprite[ALPHA] *= numbers[group + 6] + moved[CHANNEL.alpha];
        }
        const length = Math.hypot(right.x, right.y);
        sprite[X] += now.x - resting.x;
        sprite[Y] += now.y - resting.y;
        sprite[ROTATION] = Math.atan2(right.y, right.x);
        sprite[SCALE_X] *= length;
        sprite[SCALE_Y] *= length > 0 ? area / length : 0;
        if (area < 0 && sprite[MODE] >= BENT_MODE) sprite[BLEND] *= -1;
    }

    /**
     * @param {number} moves
     * @param {number} time
     */
    #evaluate(moves, time) {
        const numbers = this.#numbers;
        const moved = this.#moved.fill(0);
        for (let at = moves + 1, left = numbers[moves]; left > 0; --left, at += MOVE_NUMBERS) {
            const curve = numbers[at + 1];
            const flags = numbers[at + 2];
            const amplitude = numbers[at + 3];
            const duration = numbers[at + 4];
            const cycles = (time - numbers[at + 5]) / duration;
            const whole = Math.floor(cycles);
            const repeats = flags & (LOOP | HOLD) ? 0 : whole;
            let share = cycles - whole;
            if (flags & HOLD) share = Math.min(Math.max(cycles, 0), 1);
            else if (flags & LOOP && flags & YOYO && whole % 2 !== 0) share = 1 - share;

            const seconds = ((repeats + share) * duration) / 1000;
            const value = curve === 0
                ? (amplitude + (numbers[at + 7] * seconds) / 2) * seconds
                : amplitude * (this.#valueOf(curve, share) + repeats);
            moved[numbers[at]] = numbers[at] === CHANNEL.cell
                ? Math.min(Math.max(Math.floor(value), 0), Math.floor(amplitude) - 1)
                : numbers[at + 6] + value;
        }
        return moved;
    }

    /**
     * @param {number} curve
     * @param {number} share
     */
    #valueOf(curve, share) {
        const numbers = this.#numbers;
        let low = 0;
        for (let high = numbers[curve] - 1; high - low > 1;) {
            const middle = (low + high) >> 1;
            if (numbers[curve + 1 + 2 * middle] <= share) low = middle;
            else high = middle;
        }
        const at = curve + 1 + 2 * low;
        return numbers[at + 1] + ((numbers[at + 3] - numbers[at + 1]) * (share - numbers[at])) / (numbers[at + 2] - numbers[at]);
    }
}

/**
 * @param {{x: number, y: number}} point
 * @param {number} rotation
 * @param {number} scaleX
 * @param {number} scaleY
 * @param {number} x
 * @param {number} y
 */
function transform(point, rotation, scaleX, scaleY, x, y) {
    const along = point.x * scaleX;
    const across = point.y * scaleY;
    point.x = x + along * Math.cos(rotation) - across * Math.sin(rotation);
    point.y = y + along * Math.sin(rotation) + across * Math.cos(rotation);
}
