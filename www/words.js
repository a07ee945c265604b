// Loads the catalogue, fills in the page's fixed labels, and spells out what the app wants to say.
/* global FluentBundle */
import "./fluent.js";

// The words are British, and so are the dates.
const LOCALE = "en-GB";
const bundle = new FluentBundle.FluentBundle(LOCALE, { useIsolating: false });

/**
 * @param {string} id
 * @param {Record<string, string | number>} blanks
 */
function message(id, blanks) {
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? "", blanks, []);
}

/** @param {ParentNode} root */
export function fillLabels(root) {
  for (const element of root.querySelectorAll("[data-l10n-id]")) {
    const { value, attributes = {} } = bundle.getMessage(element.getAttribute("data-l10n-id") ?? "") ?? {};
    if (value) element.textContent = bundle.formatPattern(value);
    for (const [name, pattern] of Object.entries(attributes)) element.setAttribute(name, bundle.formatPattern(pattern));
  }
  for (const template of root.querySelectorAll("template")) fillLabels(template.content);
}

/** @param {string} source More of the catalogue. */
export function addWords(source) {
  bundle.addResource(new FluentBundle.FluentResource(source));
}

/** @param {string} file */
async function fetchWords(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error("The page's words could not be loaded.");
  addWords(await response.text());
}

/** Those that the first move does not need. */
export const loadLaterWords = () => fetchWords("en-later.txt");

export async function loadWords() {
  await fetchWords("en.txt");
  fillLabels(document);
  const lists = new Intl.ListFormat(LOCALE, { type: "unit", style: "short" });
  const words = {
    message,
    list: (/** @type {string[]} */ items) => lists.format(items),
    date: (/** @type {number} */ seconds) => new Date(seconds * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
  };
  Object.assign(globalThis, { words });
}
