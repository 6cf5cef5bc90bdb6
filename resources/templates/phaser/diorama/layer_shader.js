// Extends the shader of a SpriteGPULayer through Phaser's own additions. As it comes, the layer scales the tint mode
// wrongly, so that only multiply works, mixes the tint with white whatever the mode, and cannot bend.

import { BENT_MODE } from './words.js';

const BEND = `
    vec2 lean = vec2(0.0);
    if (tintMode >= ${BENT_MODE}.0) {
        lean = vec2(sin(tintBlend), 1.0 - cos(tintBlend)) * height * scaleY;
        tintBlend = fract(tintMode) * 4.0 - 1.0;
        tintMode = floor(tintMode) - ${BENT_MODE}.0;
    }
    position += viewMatrix * transformMatrix * vec3(lean * (1.0 - origin.y - y), 0.0);`;

/** Puts the top left corner on a pixel of the scene, and the camera on one of the screen. */
const PIXEL_ART = `
    vec2 fromOrigin = -origin * floor(frameData.size + 0.5) - floor(frameData.offset + 0.5);
    vec2 corner = (transformMatrix * vec3(fromOrigin * vec2(scaleX, scaleY) + lean, 1.0)).xy;
    position += viewMatrix * vec3(floor(corner + 0.5001) - corner, 0.0);
    position.xy -= floor(0.5001 - viewMatrix[2].xy) + viewMatrix[2].xy;`;

const OUTPUT = `
    gl_Position = uProjectionMatrix * vec4(position.xy, 1.0, 1.0);
    outTint = tint;
    outTintEffect.a = tintMode;
    outTintBlend = tintBlend;`;

/**
 * @param {import('phaser').GameObjects.SpriteGPULayer} layer
 * @param {boolean} pixelArt
 */
export function extendShader(layer, pixelArt) {
    const { programManager } = layer.submitterNode;
    const tint = /** @type {any} */ (programManager.getAddition('Tint'));
    programManager.replaceAddition('Tint', {
        ...tint,
        name: pixelArt ? 'DioramaPixelArt' : 'Diorama',
        additions: {
            ...tint.additions,
            outVariables: 'varying float outTintBlend;',
            vertexProcess: BEND + (pixelArt ? PIXEL_ART : '') + OUTPUT,
            fragmentProcess: 'fragColor = mix(fragColor * outTint.a, applyTint(fragColor), outTintBlend);',
        },
    });
}
