// Fills the double braces of index.html with what must be there before any file of the build has loaded.
import { createHash } from "node:crypto";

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

/** @param {string} script */
const withoutComments = (script) => script.replace(/^ *\/\*[^]*?\*\/\n/gm, "").replace(/^ *(\/\/.*\n)?/gm, "");

/** @param {string} script */
const hashOf = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

/**
 * @param {string} page
 * @param {Catalogue[]} catalogues English first: it is what search engines and chats read.
 * @param {{language: string, rescue: string}} scripts The page's inline scripts.
 */
export function fillPage(page, catalogues, scripts) {
  const languages = JSON.stringify(Object.fromEntries(catalogues.map((catalogue) => [catalogue.code, firstWords(catalogue)])));
  const language = withoutComments(scripts.language).replace("all: {}", () => `all: ${languages.replaceAll("<", "\\u003c")}`);
  const rescue = withoutComments(scripts.rescue);
  return page.replace(/\{\{([\w-]+)\}\}/g, (_, /** @type {string} */ id) => {
    // Most chats show a preview's picture only if its address is whole.
    if (id === "address") return process.env.FOURFALL_ADDRESS ? new URL(process.env.FOURFALL_ADDRESS.replace(/\/?$/, "/")).href : "";
    if (id === "script-language") return language;
    if (id === "script-rescue") return rescue;
    if (id === "script-hashes") return `${hashOf(language)} ${hashOf(rescue)}`;
    return catalogues[0].spell(id).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  });
}
