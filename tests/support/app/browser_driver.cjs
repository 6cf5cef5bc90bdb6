// Drives one Chromium for browser.cpp. Each line of input is {"open": ADDRESS} or {"run": CODE}, and is answered with
// a line of {"value"} or {"error"}. Whatever the page throws fails the request in hand.
const readline = require('node:readline');
const { launchChromium } = require('../../bench/phaser/chromium.js');

/**
 * @param {import('playwright-core').Page} page
 * @param {string} address
 */
async function open(page, address) {
    await page.goto(address);
    await page.waitForFunction("window.level || !document.getElementById('problem').hidden", null, { timeout: 120_000 });
    const problem = await page.evaluate("window.level ? game.loop.stop() && '' : document.getElementById('problem').textContent");
    if (problem) throw new Error(problem);
}

async function main() {
    const browser = await launchChromium();
    const page = await browser.newPage();
    const thrown = [];
    page.on('pageerror', error => thrown.push(error));
    for await (const line of readline.createInterface({ input: process.stdin })) {
        const request = JSON.parse(line);
        try {
            const value = request.open
                ? await open(page, request.open)
                : await page.evaluate(`(async scene => { ${request.run} })(game.scene.scenes[0])`);
            if (thrown.length > 0) throw thrown[0];
            console.log(JSON.stringify({ value: value ?? null }));
        } catch (error) {
            console.log(JSON.stringify({ error: (thrown.splice(0)[0] ?? error).stack }));
        }
    }
    await browser.close();
}

main();
