// Draws the samples' art as loose PNG files. Needs Node and rsvg-convert; see ../README.md.
// usage: node draw.mjs forest|night FOLDER [NAME_PREFIX...]

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { distance } from "./distance.mjs";
import { meadow } from "./meadow.mjs";
import { night } from "./night.mjs";
import { trees } from "./trees.mjs";

const atlases = { forest: () => [...distance(), ...trees(), ...meadow()], night };
const [atlas, folder, ...prefixes] = process.argv.slice(2);
if (!folder || !Object.hasOwn(atlases, atlas)) {
  console.error("usage: node draw.mjs forest|night FOLDER [NAME_PREFIX...]");
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
for (const canvas of atlases[atlas]()) {
  if (prefixes.length === 0 || prefixes.some((prefix) => canvas.name.startsWith(prefix)))
    execFileSync("rsvg-convert", ["-o", join(folder, `${canvas.name}.png`)], { input: canvas.svg() });
}
