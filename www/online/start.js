// Loads the courier: its program, its words and its parts of the page.
import { keepFiles } from "../install.js";
import { fillLabels, loadPart } from "../words.js";

const FILES = ["start.js", "courier.js", "courier_bg.wasm", "parts.html", "styles.css"];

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
  const [glue, program, parts, styles] = await Promise.all([
    import(addressOf("courier.js") + retry),
    download("courier_bg.wasm"),
    textOf("parts.html"),
    textOf("styles.css"),
    loadPart("-online"),
  ]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
  const markup = new DOMParser().parseFromString(parts, "text/html");
  fillLabels(markup);
  for (const template of markup.querySelectorAll("template")) {
    document.getElementById(template.dataset.into ?? "")?.replaceChildren(template.content);
  }
  await glue.default({ module_or_path: program });
  keepFiles(FILES.map(addressOf));
}
