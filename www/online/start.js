// Loads the courier: its program, its words and its parts of the page.
import { addWords, fillLabels } from "../words.js";

const FILES = ["start.js", "courier.js", "courier_bg.wasm", "parts.html", "styles.css", "en.txt"];

/** @param {string} file */
const addressOf = (file) => new URL(file, import.meta.url).href;

/** @param {string} file */
async function download(file) {
  const response = await fetch(addressOf(file));
  if (!response.ok) throw new Error(`The host has no ${file}.`);
  return response;
}

/** @param {string} file */
const textOf = async (file) => (await download(file)).text();

/** @param {string} retry A query that makes the browser ask again for a script that it could not get. */
export async function start(retry) {
  const [glue, program, words, parts, styles] = await Promise.all([
    import(addressOf("courier.js") + retry),
    download("courier_bg.wasm"),
    textOf("en.txt"),
    textOf("parts.html"),
    textOf("styles.css"),
  ]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
  addWords(words);
  const markup = new DOMParser().parseFromString(parts, "text/html");
  fillLabels(markup);
  for (const template of markup.querySelectorAll("template")) {
    document.getElementById(template.dataset.into ?? "")?.replaceChildren(template.content);
  }
  await glue.default({ module_or_path: program });
  navigator.serviceWorker?.ready.then((registration) => registration.active?.postMessage({ keep: FILES.map(addressOf) }));
}
