// Draws the samples' art as loose PNG files. Needs Node and rsvg-convert; see ../README.md.
// usage: node draw.mjs SET FOLDER [NAME_PREFIX...]

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { backdrop } from "./backdrop.mjs";
import { creatures } from "./creatures.mjs";
import { distance } from "./distance.mjs";
import { items } from "./items.mjs";
import { meadow } from "./meadow.mjs";
import { night } from "./night.mjs";
import { plants } from "./plants.mjs";
import { siege } from "./siege.mjs";
import { terrain } from "./terrain.mjs";
import { trees } from "./trees.mjs";

/** A set's `scale` is that of its texture in the scenes. */
const sets = {
  forest: { scale: 1, draw: () => [...distance(), ...trees(), ...meadow()] },
  night: { scale: 1, draw: night },
  backdrop: { scale: 1, draw: backdrop },
  props: { scale: 2, draw: () => [...creatures(), ...items(), ...plants(), ...siege()] },
  terrain: { scale: 2, draw: terrain },
};
const [set, folder, ...prefixes] = process.argv.slice(2);
if (!folder || !Object.hasOwn(sets, set)) {
  console.error(`usage: node draw.mjs ${Object.keys(sets).join("|")} FOLDER [NAME_PREFIX...]`);
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
for (const canvas of sets[set].draw()) {
  const options = ["--zoom", String(sets[set].scale), "-o", join(folder, `${canvas.name}.png`)];
  if (prefixes.length === 0 || prefixes.some((prefix) => canvas.name.startsWith(prefix)))
    execFileSync("rsvg-convert", options, { input: canvas.svg() });
}
