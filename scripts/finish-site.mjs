// Arranges what trunk has built into the site. Everything that belongs to one build goes into a folder
// named after its contents, so that the page, the workers and the books of different builds never meet.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { readCatalogues } from "./catalogues.mjs";
import { fillPage } from "./fill-page.mjs";
import { integrityOf } from "./integrity.mjs";
import { mustReplace } from "./replace.mjs";
import { bundled } from "./shrink.mjs";

const IS_RELEASE = process.env.TRUNK_PROFILE === "release";
const PROGRAMS = ["app", "worker", "solver", "reader"];
const FROM_WWW = ["book.bin", "books", "nets", "puzzles.txt", "lessons.txt", "openings.txt"];
/** These keep their addresses from build to build. */
const BESIDE_THE_PAGE = ["icons", "pictures", "manifest.webmanifest", "relays.txt"];
/** Kept for offline use only once they have been used: a language, the picture reader, and what other games need. */
const EXTRA = /^build\/(reader|words\/|books\/|nets\/(?!four\.|order-four\.))/;
const FOR_WORKERS = /^build\/(worker_bg|solver_bg|book|nets\/)/;
const READER = "build/reader_bg.wasm";

/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");

/**
 * @param {string} folder
 * @returns {string[]} With those of its folders.
 */
function filesIn(folder) {
  const entries = fs.readdirSync(folder).sort().map((name) => `${folder}/${name}`);
  return entries.flatMap((entry) => (fs.statSync(entry).isDirectory() ? filesIn(entry) : [entry]));
}

/** The other icons are for installing, and the system keeps its own copy of those. */
const pageIcons = () => filesIn("icons").filter((file) => file.endsWith(".svg"));

/**
 * @param {string[]} files
 * @param {string} folder Their names are given from here.
 */
function hashesOf(files, folder) {
  return Object.fromEntries(files.map((file) => [path.posix.relative(folder, file), integrityOf(fs.readFileSync(file))]));
}

/** @param {import("./catalogues.mjs").Catalogue[]} catalogues */
function gather(catalogues) {
  fs.mkdirSync("build/words", { recursive: true });
  // Hosts compress a text file, but not a file of a kind that they do not know.
  for (const { code, text } of catalogues) fs.writeFileSync(`build/words/${code}.txt`, text);
  for (const program of PROGRAMS) {
    fs.renameSync(`${program}.js`, `www/${program}.js`);
    fs.renameSync(`${program}_bg.wasm`, `build/${program}_bg.wasm`);
  }
  for (const name of FROM_WWW) fs.renameSync(`www/${name}`, `build/${name}`);
  for (const name of BESIDE_THE_PAGE) fs.renameSync(`www/${name}`, name);
}

/** Each script is given the hashes of only what it downloads, since hashes cannot be compressed. */
function writeScripts() {
  // The page downloads the reader's script, so that comes first.
  writeWorkerScript("reader-worker.js", [READER]);
  const files = [...filesIn("build"), ...pageIcons()].filter((file) => file !== READER);
  const forPage = files.filter((file) => !FOR_WORKERS.test(file));
  const values = { HASHES: JSON.stringify(hashesOf(forPage, "build")) };
  fs.writeFileSync("build/boot.js", bundled("www/boot.js", { format: "esm", minify: IS_RELEASE, define: values }));
  writeWorkerScript("worker-loader.js", files.filter((file) => FOR_WORKERS.test(file)));
}

/**
 * A worker's script is not a module.
 * @param {string} name
 * @param {string[]} downloads
 */
function writeWorkerScript(name, downloads) {
  const values = { HASHES: JSON.stringify(hashesOf(downloads, "build")), "import.meta.url": "location.href" };
  fs.writeFileSync(`build/${name}`, bundled(`www/${name}`, { minify: IS_RELEASE, define: values }));
}

/** @param {import("./catalogues.mjs").Catalogue[]} catalogues */
function writePage(catalogues) {
  const styles = filesIn("www/styles").map(read).join("\n");
  const bootHash = integrityOf(read("build/boot.js"));
  fs.writeFileSync("index.html", fillPage(read("index.html"), catalogues, styles, bootHash, (file) => read(`www/${file}`)));
}

/** Names the build's folder after its contents, and tells the page and the service worker. */
function nameBuild() {
  const serviceWorker = bundled("www/service-worker.js", { minify: IS_RELEASE });
  // The relays are never stored, so that a host can change them.
  const kept = ["index.html", "manifest.webmanifest", ...pageIcons(), ...filesIn("build")];
  const hash = createHash("sha256").update(serviceWorker);
  for (const file of kept) hash.update(fs.readFileSync(file));
  const id = `build-${hash.digest("hex").slice(0, 12)}`;
  fs.renameSync("build", id);
  fs.writeFileSync("index.html", mustReplace(read("index.html"), /="build\//g, `="${id}/`));
  // The service worker takes the page from here, since a host may alter index.html.
  fs.copyFileSync("index.html", `${id}/page.txt`);

  /** @param {string} file */
  const moved = (file) => (file.startsWith("build/") ? id + file.slice("build".length) : file);
  const files = kept.filter((file) => !EXTRA.test(file)).map(moved);
  const extras = kept.filter((file) => EXTRA.test(file)).map(moved);
  const hashes = hashesOf([...files, ...extras], ".");
  fs.writeFileSync("service-worker.js", `const BUILD = ${JSON.stringify({ id, files, extras, hashes })};\n${serviceWorker}`);
}

const flags = process.env.CARGO_ENCODED_RUSTFLAGS ?? process.env.RUSTFLAGS;
if (flags !== undefined && !flags.includes("+simd128")) {
  console.warn("RUSTFLAGS has replaced the flags of .cargo/config.toml, so this site's solver is slower. Add -C target-feature=+simd128.");
}
process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist/.stage");
const catalogues = readCatalogues();
gather(catalogues);
writeScripts();
writePage(catalogues);
nameBuild();
fs.rmSync("www", { recursive: true });
if (!IS_RELEASE) {
  // It would go on serving the build before.
  fs.rmSync("service-worker.js");
  console.log("This is a quick build: it is not shrunk, and does not work offline.");
}
