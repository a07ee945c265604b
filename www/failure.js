// The screen that stands in for a page that cannot start. It brings its own elements and styles, since the page's may be missing.
/* global language, FAILURE_STYLES */
import { backupText, saveBackup } from "./backup.js";
import { wantsEmbed } from "./embed.js";

/** @type {HTMLElement | null} */
let screen = null;
/** @type {HTMLElement | null} The page's own body, while the screen has its place. */
let body = null;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const made = element("button", { type: "button" }, label);
  made.onclick = action;
  return made;
}

export function showFailure() {
  if (screen) return;
  const words = language.all[language.tag].failure;
  const message = element(
    "main",
    {},
    element("div", { class: "missed-board" }),
    element("div", { role: "alert" }, element("h1", {}, words.heading)),
    element("p", {}, words.advice),
    button(words.reload, () => location.reload()),
  );
  if (!wantsEmbed() && backupText()) message.append(element("section", {}, element("p", {}, words.stored), button(words.save, saveBackup)));
  screen = element("body", { id: "failure" }, element("style", {}, FAILURE_STYLES), message);
  body = document.body;
  document.body = screen;
}

export function hideFailure() {
  if (body) screen?.replaceWith(body);
  else screen?.remove();
  screen = null;
  body = null;
}
