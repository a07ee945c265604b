// Makes the site's files smaller, with those of wasm-opt and esbuild that are there. It works without them.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";

import { splitProgram } from "./split-program.mjs";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "simd", "sign-ext", "reference-types", "multivalue"];
const OPTIONS = [...FEATURES.map((name) => `--enable-${name}`), "--strip-producers", "--strip-target-features"];

/**
 * NaN if the tool is missing.
 * @param {string} tool
 */
const versionOf = (tool) => Number(/\d+/.exec(spawnSync(tool, ["--version"], { encoding: "utf8" }).stdout ?? "")?.[0]);
/** Older releases break today's Rust output without saying so. */
const hasBinaryen = () => versionOf("wasm-opt") >= 121;

/**
 * Optimises a program, and shortens the names by which it and its script call each other.
 * @param {string} program The script's path, without ".js".
 * @param {string[]} passes
 */
export function optimise(program, passes) {
  if (!hasBinaryen()) return;
  const [wasm, script] = [`${program}_bg.wasm`, `${program}.js`];
  const listing = execFileSync("wasm-opt", [...passes, "--minify-imports-and-exports-and-modules", ...OPTIONS, wasm, "-o", wasm], { encoding: "utf8" });
  const shortNames = new Map([...listing.matchAll(/^(\S+) => (\S+)$/gm)].map(([, name, short]) => [name, short]));
  // In the script an export is a property of `wasm`, an import is a key, and wasm-opt calls their module "a".
  const renamed = fs.readFileSync(script, "utf8").replace(/(?<=\bwasm\.)\w+|\w+(?=: function)/g, (name) => shortNames.get(name) ?? name);
  fs.writeFileSync(script, renamed.replace(/"\.\/\w+_bg\.js":/, "a:"));
}

/**
 * Moves what the first move does not need out of a program that still has its functions' names.
 * @param {string} wasm
 * @param {string} laterWasm
 */
export function split(wasm, laterWasm) {
  if (!hasBinaryen()) return;
  const text = `${wasm}.wat`;
  execFileSync("wasm-dis", [wasm, "-o", text]);
  const parts = splitProgram(fs.readFileSync(text, "utf8"));
  for (const [index, file] of [wasm, laterWasm].entries()) {
    fs.writeFileSync(text, parts[index]);
    execFileSync("wasm-opt", [text, "--optimize-level=2", "--shrink-level=2", ...OPTIONS, "-o", file]);
  }
  fs.rmSync(text);
}

/** @param {string} file A script or a style sheet. */
export function minify(file) {
  if (versionOf("esbuild") >= 0) execFileSync("esbuild", [file, "--minify", "--allow-overwrite", `--outfile=${file}`, "--log-level=warning"]);
}
