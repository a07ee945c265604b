// Arranges what trunk has built into the site. Everything that belongs to one build goes into a folder
// named after its contents, so that the page, the worker and the book of different builds never meet.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { minify, optimise } from "./shrink.mjs";

process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist/.stage");

/** @param {string} folder */
const filesIn = (folder) => fs.readdirSync(folder).sort().map((name) => `${folder}/${name}`);
/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");

fs.mkdirSync("build");
fs.writeFileSync("build/styles.css", filesIn("www/styles").map(read).join("\n"));

const programs = ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"];
const parts = ["boot.js", "install.js", "thinker.js", "book.bin", "puzzles.txt", "lessons.txt"].map((name) => `www/${name}`);
for (const file of [...programs, ...parts]) fs.renameSync(file, `build/${path.basename(file)}`);
for (const name of ["icons", "manifest.webmanifest", "service-worker.js"]) fs.renameSync(`www/${name}`, name);
fs.rmSync("www", { recursive: true });
if (process.env.TRUNK_PROFILE === "release") {
  // Inlining makes the page's program smaller, but larger once it is compressed.
  optimise("build/app", ["-Oz", "--skip-pass=inlining-optimizing", "--low-memory-unused"]);
  optimise("build/worker", ["-O2"]);
  ["app.js", "worker.js", "install.js", "styles.css"].forEach((name) => minify(`build/${name}`));
}

const shared = ["manifest.webmanifest", ...filesIn("icons")];
const hash = createHash("sha256");
for (const file of ["index.html", "service-worker.js", ...shared, ...filesIn("build")]) hash.update(fs.readFileSync(file));
const id = `build-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync("build", id);
fs.writeFileSync("index.html", read("index.html").replace(/^ +|^<!--.*\n/gm, "").replaceAll('="build/', `="${id}/`));
const build = JSON.stringify({ id, files: ["./", ...shared, ...filesIn(id)] });
fs.writeFileSync("service-worker.js", read("service-worker.js").replace('{ id: "", files: [] }', build));
