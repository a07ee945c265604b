// Loads a language's catalogue, fills in the page's fixed labels, and spells out what the app wants to say.
/* global language */
import { FluentBundle, FluentResource } from "@fluent/bundle";

import { wantsEmbed } from "./embed.js";
import { addressOf, downloadFile, keepFile } from "./files.js";

let bundle = new FluentBundle("en");
/** Changes of language take turns, so that the last one chosen stays. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} load */
function inTurn(load) {
  queue = queue.then(load, load);
  return queue;
}

/** @param {string} tag */
const catalogueOf = (tag) => addressOf(`words/${tag}.txt`);

/** @param {string} tag */
async function download(tag) {
  const file = await downloadFile(catalogueOf(tag));
  if (!wantsEmbed()) keepFile(catalogueOf(tag), file);
  return new FluentResource(await file.text());
}

/**
 * Dates and numbers are written as in the reader's own country, but with the digits that are on the board.
 * @param {string} tag
 */
function localeOf(tag) {
  const regional = navigator.languages.find((own) => /^[a-z]+-[A-Z]{2}$/.test(own) && own.startsWith(`${tag}-`));
  return `${regional ?? tag}-u-nu-latn`;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} blanks
 */
function message(id, blanks = {}) {
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? "", blanks, []);
}

/** @param {ParentNode} root */
function fillLabels(root) {
  for (const element of root.querySelectorAll("[data-l10n-id]")) {
    const { value, attributes = {} } = bundle.getMessage(element.getAttribute("data-l10n-id") ?? "") ?? {};
    if (value) element.textContent = bundle.formatPattern(value);
    for (const [name, pattern] of Object.entries(attributes)) element.setAttribute(name, bundle.formatPattern(pattern));
  }
  for (const template of root.querySelectorAll("template")) fillLabels(template.content);
}

/**
 * Puts the page into a language, once its catalogue has arrived.
 * @param {string} tag
 */
async function speak(tag) {
  const resource = await download(tag);
  const locale = localeOf(tag);
  // From right to left, a name or a number would otherwise pull its neighbours out of order.
  bundle = new FluentBundle(locale, { useIsolating: language.all[tag].direction === "rtl" });
  bundle.addResource(resource);
  // The browser's first number takes it long. That time is better spent now, while the program still downloads.
  new Intl.NumberFormat(locale).format(1);
  new Intl.PluralRules(locale).select(1);
  const words = {
    message,
    language: () => tag,
    date: (/** @type {number} */ seconds) => new Date(seconds * 1000).toLocaleDateString(locale, { dateStyle: "medium" }),
  };
  Object.assign(globalThis, { words });
  language.show(tag);
  fillLabels(document);
  dispatchEvent(new Event("words"));
}

/** Offline, a language that was kept is better than none. */
async function speakAnyKept() {
  for (const tag of Object.keys(language.all)) {
    if (await caches.match(catalogueOf(tag))) return speak(tag);
  }
  throw new Error("The page's words could not be loaded.");
}

function offerLanguages() {
  const choice = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
  const failure = /** @type {HTMLElement} */ (document.getElementById("language-problem"));
  for (const [tag, { name }] of Object.entries(language.all)) choice.add(Object.assign(new Option(name, tag), { lang: tag }));
  let chosen = language.stored();
  choice.value = chosen;
  /** @param {string} wish */
  async function follow(wish) {
    failure.replaceChildren();
    try {
      await inTurn(() => speak(wish || language.ofBrowser()));
      chosen = wish;
    } catch {
      failure.replaceChildren(message("language-failed"));
    }
    choice.value = chosen;
  }
  choice.addEventListener("change", async () => {
    await follow(choice.value);
    language.store(chosen);
  });
  addEventListener("storage", (event) => {
    if (event.key === language.key) follow(language.stored());
  });
  // The app says this when it has imported a backup.
  addEventListener("language-stored", () => {
    if (language.stored() !== chosen) follow(language.stored());
  });
}

export async function loadWords() {
  await speak(language.tag).catch(speakAnyKept);
  offerLanguages();
}
