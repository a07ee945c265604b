// Fills the double braces of index.html with what must be there before any file of the build has loaded.
import { integrityOf } from "./integrity.mjs";
import { mustReplace } from "./replace.mjs";
import { bundled, minified } from "./shrink.mjs";

/** The inline scripts must run in a browser that is too old for the game. */
const OLD_BROWSERS = "es2017";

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
    failure: {
      heading: spell("start-failed"),
      advice: spell("start-advice"),
      reload: spell("start-again"),
      stored: spell("start-stored"),
      save: spell("start-backup"),
    },
  };
}

/** @param {string[]} inline Scripts or style sheets that the security policy is to allow. */
const allowed = (...inline) => inline.map((text) => `'${integrityOf(text)}'`).join(" ");

/**
 * @param {string} page
 * @param {Catalogue[]} catalogues English first: it is what search engines and chats read.
 * @param {string} styles
 * @param {string} bootHash
 * @param {(file: string) => string} read Reads a file of www.
 */
export function fillPage(page, catalogues, styles, bootHash, read) {
  const languages = JSON.stringify(Object.fromEntries(catalogues.map((catalogue) => [catalogue.code, firstWords(catalogue)])));
  const sheet = minified(styles, { loader: "css" });
  const failureSheet = minified(read("failure.css"), { loader: "css" });
  const language = minified(mustReplace(read("language.js"), "all: {}", `all: ${languages}`), { target: OLD_BROWSERS });
  const rescue = bundled("www/rescue.js", { target: OLD_BROWSERS, minify: true, define: { FAILURE_STYLES: JSON.stringify(failureSheet) } });
  const loading = minified(read("loading.js"), { target: OLD_BROWSERS });
  /** @type {Record<string, string>} */
  const values = {
    // Most chats show a preview's picture only if its address is whole.
    address: process.env.FOURFALL_ADDRESS ? new URL(process.env.FOURFALL_ADDRESS.replace(/\/?$/, "/")).href : "",
    "script-language": language,
    "script-rescue": rescue,
    "script-loading": loading,
    "script-hashes": allowed(language, rescue, loading),
    "script-boot-hash": bootHash,
    "style-sheet": sheet,
    "style-hash": allowed(sheet, failureSheet),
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
