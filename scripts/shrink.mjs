// Makes the site's files smaller, with those of wasm-opt and esbuild that are there. It works without them.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "simd", "sign-ext", "reference-types", "multivalue"];

/**
 * NaN if the tool is missing.
 * @param {string} tool
 */
const versionOf = (tool) => Number(/\d+/.exec(spawnSync(tool, ["--version"], { encoding: "utf8" }).stdout ?? "")?.[0]);

/**
 * Optimises a program, and shortens the names by which it and its script call each other.
 * @param {string} program The script's path, without ".js".
 * @param {string[]} passes
 */
export function optimise(program, passes) {
  // Older releases break today's Rust output without saying so.
  if (!(versionOf("wasm-opt") >= 121)) return;
  const [wasm, script] = [`${program}_bg.wasm`, `${program}.js`];
  const options = [...FEATURES.map((name) => `--enable-${name}`), "--strip-producers", "--strip-target-features"];
  const listing = execFileSync("wasm-opt", [...passes, "--minify-imports-and-exports-and-modules", ...options, wasm, "-o", wasm], { encoding: "utf8" });
  const shortNames = new Map([...listing.matchAll(/^(\S+) => (\S+)$/gm)].map(([, name, short]) => [name, short]));
  // In the script an export is a property of `wasm`, an import is a key, and wasm-opt calls their module "a".
  const renamed = fs.readFileSync(script, "utf8").replace(/(?<=\bwasm\.)\w+|\w+(?=: function)/g, (name) => shortNames.get(name) ?? name);
  fs.writeFileSync(script, renamed.replace(/"\.\/\w+_bg\.js":/, "a:"));
}

/** @param {string} file A script or a style sheet. */
export function minify(file) {
  if (versionOf("esbuild") >= 0) execFileSync("esbuild", [file, "--minify", "--allow-overwrite", `--outfile=${file}`, "--log-level=warning"]);
}
