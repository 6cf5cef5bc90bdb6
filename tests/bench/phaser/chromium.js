const fs = require('node:fs');
const path = require('node:path');
const { chromium } = require('playwright-core');

/** @returns {Promise<import('playwright-core').Browser>} */
exports.launchChromium = function () {
    const executablePath = process.env.PATH.split(path.delimiter).map(folder => path.join(folder, 'chromium')).find(fs.existsSync);
    if (!executablePath) throw new Error('chromium is not on the PATH');
    return chromium.launch({
        executablePath,
        headless: false,
        // The first three give it the same Mesa driver as Diorama.
        args: ['--use-gl=angle', '--use-angle=gl', '--ignore-gpu-blocklist', '--disable-gpu-watchdog', '--disable-quic',
            '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
    });
};
