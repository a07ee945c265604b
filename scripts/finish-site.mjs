// Arranges what trunk has built into the site. Everything that belongs to one build goes into a folder
// named after its contents, so that the page, the worker and the book of different builds never meet.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist/.stage");

/** @param {string} folder */
const filesIn = (folder) => fs.readdirSync(folder).sort().map((name) => `${folder}/${name}`);
/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");

/**
 * wasm-opt makes the download smaller, but the site works without it.
 * @param {string} file
 * @param {string} level
 */
function optimise(file, level) {
  const version = Number(/\d+/.exec(spawnSync("wasm-opt", ["--version"], { encoding: "utf8" }).stdout ?? "")?.[0]);
  // Older releases break today's Rust output without saying so.
  if (process.env.TRUNK_PROFILE !== "release" || !(version >= 121)) return;
  const features = ["bulk-memory", "nontrapping-float-to-int", "simd", "sign-ext", "reference-types", "multivalue"];
  const run = spawnSync("wasm-opt", [level, "--strip-producers", "--strip-target-features", ...features.map((name) => `--enable-${name}`), file, "-o", file], { stdio: "inherit" });
  if (run.status !== 0) throw new Error(`wasm-opt failed on ${file}`);
}

fs.mkdirSync("build");
fs.writeFileSync("build/styles.css", filesIn("www/styles").map(read).join("\n"));

const programs = ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"];
const parts = ["boot.js", "install.js", "thinker.js", "book.bin", "puzzles.txt", "lessons.txt"].map((name) => `www/${name}`);
for (const file of [...programs, ...parts]) fs.renameSync(file, `build/${path.basename(file)}`);
for (const name of ["icons", "manifest.webmanifest", "service-worker.js"]) fs.renameSync(`www/${name}`, name);
fs.rmSync("www", { recursive: true });
optimise("build/app_bg.wasm", "-Oz");
optimise("build/worker_bg.wasm", "-O2");

const shared = ["manifest.webmanifest", ...filesIn("icons")];
const hash = createHash("sha256");
for (const file of ["index.html", "service-worker.js", ...shared, ...filesIn("build")]) hash.update(fs.readFileSync(file));
const id = `build-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync("build", id);
fs.writeFileSync("index.html", read("index.html").replaceAll('="build/', `="${id}/`));
const build = JSON.stringify({ id, files: ["./", ...shared, ...filesIn(id)] });
fs.writeFileSync("service-worker.js", read("service-worker.js").replace('{ id: "", files: [] }', build));
