// Runs in the browser. A scene file has one sprite a line, with the keys of a SpriteGPULayer member.

/** @returns {Promise<{batch: boolean, sprites: object[], filter?: string}>} */
async function readWorkload() {
    const workload = { batch: false, sprites: [] };
    const reader = (await fetch('scene.json')).body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let block = await reader.read(); !block.done; block = await reader.read()) {
        const lines = (rest + block.value).split('\n');
        rest = lines.pop();
        for (const line of lines) {
            if (line.startsWith('   {')) workload.sprites.push(JSON.parse(line.replace(/,$/, '')));
            else if (line.includes('"type": "batch"')) workload.batch = true;
            workload.filter ??= line.match(/"filters": \[\{"type": "(\w+)"/)?.[1];
        }
    }
    return workload;
}

/** @returns {Promise<Phaser.Scene>} */
function startGame() {
    return new Promise(resolve => new Phaser.Game({
        type: Phaser.WEBGL,
        width: 1280,
        height: 720,
        backgroundColor: '#303848',
        banner: false,
        audio: { noAudio: true },
        render: { antialiasGL: false },
        scene: {
            preload() { this.load.atlas('art', 'atlas.png', 'atlas.json'); },
            create() { resolve(this); },
        },
    }));
}

/** @param {Phaser.Scene} scene */
async function populate(scene) {
    const { batch, sprites, filter } = await readWorkload();
    const camera = scene.cameras.main;
    if (filter === 'blur') camera.filters.internal.addBlur();
    if (filter === 'glow') camera.filters.internal.addGlow();
    if (filter === 'bloom') Phaser.Actions.AddEffectBloom(camera.setBackgroundColor('#303848'), { useInternal: true });
    if (batch) {
        for (const { x = 0, y = 0, frame, rotation = 0, scaleX, scaleY } of sprites)
            scene.add.image(x, y, 'art', frame).setRotation(rotation).setScale(scaleX, scaleY);
    } else {
        const layer = scene.add.spriteGPULayer('art', sprites.length);
        for (const sprite of sprites) layer.addMember(sprite);
        return layer;
    }
}

/**
 * Draws frames 16 ms apart, waiting for each, once the upload is done and the JIT compiler warm.
 * @param {number} frames
 * @param {number} pan Pixels that the camera moves each frame.
 * @returns {Promise<{frameMs: number, renderer: string, png: string}>}
 */
async function measure(frames, pan) {
    const scene = await startGame();
    const { game } = scene;
    const { gl } = game.renderer;
    game.loop.stop();
    const layer = await populate(scene);

    const draw = frame => {
        if (layer) layer.timeElapsed = Math.max(0, frame - 1) * 16;
        const start = performance.now();
        scene.cameras.main.scrollX = frame * pan;
        game.step(frame * 16, 16);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now() - start;
    };
    draw(0);
    for (let warmedMs = 0; warmedMs < 1500;) warmedMs += draw(0);
    const times = Array.from({ length: frames }, (_, frame) => draw(frame));
    if (gl.isContextLost()) throw new Error('the WebGL context was lost');
    return {
        frameMs: times.sort((a, b) => a - b)[frames >> 1],
        renderer: gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL),
        png: game.canvas.toDataURL(),
    };
}
