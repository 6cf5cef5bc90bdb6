// Usage: node run.js SCENE ATLAS FRAMES PAN [PICTURE]. Has Phaser draw a workload's scene file in Chromium, and
// prints {"frameMs", "renderer"}. PICTURE gets the last frame, to compare with what Diorama draws.
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { launchChromium } = require('./chromium.js');

const [scene, atlas, frames, pan, picture] = process.argv.slice(2);

/**
 * Serves the page and its files on the loopback address.
 * @returns {Promise<http.Server>}
 */
function serve() {
    const files = new Map([
        ['/phaser.js', path.join(path.dirname(require.resolve('phaser/package.json')), 'dist/phaser.min.js')],
        ['/page.js', path.join(__dirname, 'page.js')],
        ['/scene.json', scene],
        ['/atlas.json', atlas],
        ['/atlas.png', atlas.replace(/json$/, 'png')],
    ]);
    const server = http.createServer((request, response) => {
        if (files.has(request.url)) fs.createReadStream(files.get(request.url)).pipe(response);
        else response.end('<!doctype html><script src="phaser.js"></script><script src="page.js"></script>');
    });
    return new Promise(resolve => server.listen(0, '127.0.0.1', () => resolve(server)));
}

async function main() {
    const server = await serve();
    const browser = await launchChromium();
    try {
        const page = await browser.newPage();
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        const { png, ...result } = await page.evaluate(args => measure(...args), [Number(frames), Number(pan)]);
        if (picture) fs.writeFileSync(picture, Buffer.from(png.split(',')[1], 'base64'));
        console.log(JSON.stringify(result));
    } finally {
        await browser.close();
        server.close();
    }
}

main();
