// Fills the double braces of index.html with what must be there before any file of the build has loaded.
import { createHash } from "node:crypto";

import { mustReplace } from "./replace.mjs";
import { minified } from "./shrink.mjs";

/** @typedef {import("./catalogues.mjs").Catalogue} Catalogue */

/**
 * The entry of a language in `www/language.js`.
 * @param {Catalogue} catalogue
 */
function firstWords({ spell }) {
  return {
    name: spell("language-name"),
    direction: spell("language-direction"),
    title: spell("page-title"),
    loading: spell("loading"),
    failure: spell("start-failed"),
  };
}

/** @param {string} inline A script or a style sheet. */
const hashOf = (inline) => `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;

/**
 * @param {string} page
 * @param {Catalogue[]} catalogues English first: it is what search engines and chats read.
 * @param {string} styles
 * @param {(file: string) => string} read Reads a file of www.
 */
export function fillPage(page, catalogues, styles, read) {
  const languages = JSON.stringify(Object.fromEntries(catalogues.map((catalogue) => [catalogue.code, firstWords(catalogue)])));
  const language = minified(mustReplace(read("language.js"), "all: {}", () => `all: ${languages}`), "js");
  const rescue = minified(read("rescue.js"), "js");
  const sheet = minified(styles, "css");
  /** @type {Record<string, string>} */
  const values = {
    // Most chats show a preview's picture only if its address is whole.
    address: process.env.FOURFALL_ADDRESS ? new URL(process.env.FOURFALL_ADDRESS.replace(/\/?$/, "/")).href : "",
    "script-language": language,
    "script-rescue": rescue,
    "script-hashes": `${hashOf(language)} ${hashOf(rescue)}`,
    "style-sheet": sheet,
    "style-hash": hashOf(sheet),
  };

  /**
   * A name in braces is a part of the page, one of the values, or a message. Any other fails the build.
   * @param {string} html
   * @returns {string}
   */
  function fill(html) {
    const bare = html.replace(/<!--[^]*?-->\n?|^ +/gm, "");
    return bare.replace(/\{\{(.*?)\}\}/g, (_, /** @type {string} */ name) => {
      if (name.startsWith("page/")) return fill(read(name));
      return values[name] ?? catalogues[0].spell(name).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    });
  }

  for (const name of Object.keys(values)) {
    if (!page.includes(`{{${name}}}`)) throw new Error(`index.html has no {{${name}}}.`);
  }
  return fill(page);
}
