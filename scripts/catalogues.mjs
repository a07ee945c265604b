// Reads the catalogues in www/words, one file a language.
import fs from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";

const FOLDER = new URL("../www/words/", import.meta.url);

/**
 * @typedef {object} Catalogue
 * @property {string} code The language's tag, which is the file's name.
 * @property {string} text Its messages, without the comments.
 * @property {(id: string) => string} spell Spells out a message that has no blanks.
 */

/**
 * @param {string} code
 * @param {string} source
 * @returns {Catalogue}
 */
export function parseCatalogue(code, source) {
  const text = source.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n").replace(/^#.*\n/gm, "");
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  /** @param {string} id */
  function spell(id) {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${code}.ftl has no message "${id}".`);
    return bundle.formatPattern(pattern);
  }
  return { code, text, spell };
}

/** @returns {Catalogue[]} English first. */
export function readCatalogues() {
  const codes = fs.readdirSync(FOLDER).filter((name) => name.endsWith(".ftl")).map((name) => name.slice(0, -".ftl".length));
  const others = codes.filter((code) => code !== "en").sort();
  return ["en", ...others].map((code) => parseCatalogue(code, fs.readFileSync(new URL(`${code}.ftl`, FOLDER), "utf8")));
}
