// What a first visit downloads before its first move: the page, and every file of the build that it names.
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

/** @param {string} file */
export const gzipKilobytes = (file) => zlib.gzipSync(fs.readFileSync(file), { level: 9 }).length / 1000;

/**
 * @param {string} site The built site's folder.
 * @returns {number} Kilobytes, after gzip.
 */
export function firstDownload(site) {
  const named = fs.readFileSync(path.join(site, "index.html"), "utf8").match(/(?<==")build-[^"]+/g) ?? [];
  return ["index.html", ...named].reduce((total, file) => total + gzipKilobytes(path.join(site, file)), 0);
}
