// Arranges what trunk has built into the site. Everything that belongs to one build goes into a folder
// named after its contents, so that the page, the worker and the book of different builds never meet.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { readCatalogues } from "./catalogues.mjs";
import { fillPage } from "./fill-page.mjs";
import { minify, optimise, split } from "./shrink.mjs";

process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist/.stage");

/** @param {string} folder */
const filesIn = (folder) => fs.readdirSync(folder).sort().map((name) => `${folder}/${name}`).filter((file) => fs.statSync(file).isFile());
/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");

fs.mkdirSync("build");
fs.writeFileSync("build/styles.css", filesIn("www/styles").map(read).join("\n"));

// Hosts compress a text file, but not a file of a kind that they do not know.
const catalogues = readCatalogues();
fs.mkdirSync("build/words");
for (const { code, parts } of catalogues) {
  for (const [index, ending] of ["", "-later", "-online"].entries()) fs.writeFileSync(`build/words/${code}${ending}.txt`, parts[index]);
}
for (const file of ["courier.js", "courier_bg.wasm"]) fs.renameSync(file, `www/online/${file}`);
fs.copyFileSync(new URL("node_modules/@fluent/bundle/index.js", import.meta.url), "build/fluent.js");
const wholePage = read("index.html").replace(/{{(page\/[a-z]+\.html)}}\n/g, (_, part) => read(`www/${part}`));
fs.writeFileSync("index.html", fillPage(wholePage.replace(/^ *(<!--.*\n)?/gm, ""), catalogues, { language: read("www/language.js"), rescue: read("www/rescue.js") }));

const programs = ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"];
const parts = ["boot.js", "install.js", "words.js", "thinker.js", "book.bin", "books", "nets", "online", "puzzles.txt", "lessons.txt", "openings.txt"].map((name) => `www/${name}`);
for (const file of [...programs, ...parts]) fs.renameSync(file, `build/${path.basename(file)}`);
for (const name of ["icons", "pictures", "manifest.webmanifest", "relays.txt", "service-worker.js"]) fs.renameSync(`www/${name}`, name);
fs.rmSync("www", { recursive: true });
// The worker has these built in.
for (const name of ["four", "order-four"]) fs.rmSync(`build/nets/${name}.net`);
// A program with nothing in it, for a build in which the page's is not split.
fs.writeFileSync("build/later.wasm", "\0asm\x01\0\0\0");
if (process.env.TRUNK_PROFILE === "release") {
  // Inlining and merging make the page's program smaller, but larger once it is compressed.
  const forSize = ["--flatten", "--rereloop", "-Oz", "-Oz", "--skip-pass=inlining-optimizing", "--skip-pass=merge-similar-functions", "--low-memory-unused"];
  optimise("build/app", [...forSize, "--debuginfo"]);
  split("build/app_bg.wasm", "build/later.wasm");
  optimise("build/online/courier", ["-Oz"]);
  optimise("build/worker", ["-O2"]);
  for (const name of ["app.js", "worker.js", "boot.js", "install.js", "words.js", "fluent.js", "styles.css", "online/courier.js"]) minify(`build/${name}`);
}

// The other icons are for installing, and the system keeps its own copy of those.
const shared = ["manifest.webmanifest", ...filesIn("icons").filter((file) => file.endsWith(".svg"))];
const extras = ["books", "nets", "online", "words"].flatMap((folder) => filesIn(`build/${folder}`));
const hash = createHash("sha256");
for (const file of ["index.html", "service-worker.js", ...shared, ...filesIn("build"), ...extras]) hash.update(fs.readFileSync(file));
const id = `build-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync("build", id);
fs.writeFileSync("index.html", read("index.html").replaceAll('="build/', `="${id}/`));
// The relays are never stored, so that a host can change them.
const build = JSON.stringify({ id, files: ["index.html", ...shared, ...filesIn(id)], extras: extras.map((file) => file.replace("build", id)) });
fs.writeFileSync("service-worker.js", read("service-worker.js").replace('{ id: "", files: [], extras: [] }', build));
