// Arranges what trunk has built into the site. Everything that belongs to one build goes into a folder
// named after its contents, so that the page, the workers and the books of different builds never meet.
import { createHash } from "node:crypto";
import fs from "node:fs";

import { readCatalogues } from "./catalogues.mjs";
import { fillPage } from "./fill-page.mjs";
import { mustReplace } from "./replace.mjs";
import { bundle, minified } from "./shrink.mjs";

const IS_RELEASE = process.env.TRUNK_PROFILE === "release";
const FROM_TRUNK = ["app_bg.wasm", "worker.js", "worker_bg.wasm", "solver.js", "solver_bg.wasm"];
const FROM_WWW = ["worker-loader.js", "book.bin", "books", "nets", "puzzles.txt", "lessons.txt", "openings.txt"];
/** These keep their addresses from build to build. */
const BESIDE_THE_PAGE = ["icons", "pictures", "manifest.webmanifest", "relays.txt"];
/** Kept for offline use only once they have been used: a language, and what games other than the standard one need. */
const EXTRA = /^build\/(words\/|books\/|nets\/(?!four\.|order-four\.))/;

/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");

/**
 * @param {string} folder
 * @returns {string[]} With those of its folders.
 */
function filesIn(folder) {
  const paths = fs.readdirSync(folder).sort().map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => (fs.statSync(path).isDirectory() ? filesIn(path) : [path]));
}

async function gather() {
  fs.mkdirSync("build/words", { recursive: true });
  const catalogues = readCatalogues();
  // Hosts compress a text file, but not a file of a kind that they do not know.
  for (const { code, text } of catalogues) fs.writeFileSync(`build/words/${code}.txt`, text);
  const styles = filesIn("www/styles").map(read).join("\n");
  fs.writeFileSync("index.html", fillPage(read("index.html"), catalogues, styles, (file) => read(`www/${file}`)));
  fs.renameSync("app.js", "www/app.js");
  await bundle("www/boot.js", "build/boot.js");
  for (const name of FROM_TRUNK) fs.renameSync(name, `build/${name}`);
  for (const name of FROM_WWW) fs.renameSync(`www/${name}`, `build/${name}`);
  for (const name of [...BESIDE_THE_PAGE, "service-worker.js"]) fs.renameSync(`www/${name}`, name);
  fs.rmSync("www", { recursive: true });
}

/** Names the build's folder after its contents, and tells the page and the service worker. */
function name() {
  // The other icons are for installing, and the system keeps its own copy of those.
  const icons = filesIn("icons").filter((file) => file.endsWith(".svg"));
  // The relays are never stored, so that a host can change them.
  const kept = ["index.html", "manifest.webmanifest", ...icons, ...filesIn("build")];
  const hash = createHash("sha256");
  for (const file of ["service-worker.js", ...kept]) hash.update(fs.readFileSync(file));
  const id = `build-${hash.digest("hex").slice(0, 12)}`;
  fs.renameSync("build", id);
  fs.writeFileSync("index.html", mustReplace(read("index.html"), /="build\//g, () => `="${id}/`));

  /** @param {string} file */
  const moved = (file) => (file.startsWith("build/") ? id + file.slice("build".length) : file);
  const files = kept.filter((file) => !EXTRA.test(file)).map(moved);
  const extras = kept.filter((file) => EXTRA.test(file)).map(moved);
  const script = mustReplace(read("service-worker.js"), '{ id: "", files: [], extras: [] }', () => JSON.stringify({ id, files, extras }));
  fs.writeFileSync("service-worker.js", script);
}

const flags = process.env.CARGO_ENCODED_RUSTFLAGS ?? process.env.RUSTFLAGS;
if (flags !== undefined && !flags.includes("+simd128")) {
  console.warn("RUSTFLAGS has replaced the flags of .cargo/config.toml, so this site's solver is slower. Add -C target-feature=+simd128.");
}
process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist/.stage");
await gather();
if (IS_RELEASE) {
  for (const file of filesIn("build").filter((file) => file.endsWith(".js"))) fs.writeFileSync(file, minified(read(file), "js"));
}
name();
if (!IS_RELEASE) {
  // It would go on serving the build before.
  fs.rmSync("service-worker.js");
  console.log("This is a quick build: it is not shrunk, and does not work offline.");
}
