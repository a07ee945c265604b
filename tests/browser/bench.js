// The page's figures, in Chromium: node bench.js [part ...]. Each part is a function of PARTS.
import { ENDURANCE } from "./bench/endurance.js";
import { ENGINE } from "./bench/engine.js";
import { FAULT_MATRIX } from "./bench/faults.js";
import { browser, site } from "./bench/harness.js";
import { HEALING } from "./bench/healing.js";
import { IMPORTING } from "./bench/importing.js";
import { INTERFACE } from "./bench/interface.js";
import { LOADING } from "./bench/loading.js";
import { ONLINE } from "./bench/online.js";
import { PICTURES } from "./bench/pictures.js";
import { HARD_RELAYS } from "./bench/relays.js";
import { UPDATE } from "./bench/update.js";

const PARTS = { ...LOADING, ...ENGINE, ...INTERFACE, ...IMPORTING, ...PICTURES, ...ENDURANCE, ...ONLINE, ...UPDATE, ...HEALING };

/** These take long, and run only when they are named. */
const CHECKS = { ...FAULT_MATRIX, ...HARD_RELAYS };

const asked = process.argv.slice(2);
for (const part of asked.length ? asked : Object.keys(PARTS)) {
  await (PARTS[part] ?? CHECKS[part])();
  for (const context of browser.contexts()) await context.close();
}
await browser.close();
await site.stop();
