// What a first visit downloads before its first move, and what it then keeps for offline use.
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

/** @param {string} file */
export const gzipKilobytes = (file) => zlib.gzipSync(fs.readFileSync(file), { level: 9 }).length / 1000;

/**
 * @param {string} site The built site's folder.
 * @param {string[]} files
 */
export const totalKilobytes = (site, files) => files.reduce((total, file) => total + gzipKilobytes(path.join(site, file)), 0);

/**
 * The page, every file of the build that it names, and the first part of one catalogue.
 * @param {string} site
 * @param {string} language
 */
export function firstFiles(site, language) {
  const named = fs.readFileSync(path.join(site, "index.html"), "utf8").match(/(?<==")build-[^"]+/g) ?? [];
  return ["index.html", ...named.map((file) => (file.endsWith("/words/") ? `${file}${language}.txt` : file))];
}

/**
 * @param {string} site
 * @param {string} language
 * @returns {string[]}
 */
export function keptFiles(site, language) {
  const build = JSON.parse(/const BUILD = (.*);/.exec(fs.readFileSync(path.join(site, "service-worker.js"), "utf8"))?.[1] ?? "");
  return [...build.files, `${build.id}/words/${language}.txt`, `${build.id}/words/${language}-later.txt`];
}
