// Starts the page.
import start from "./app.js";
import { keepOffline, offerInstalling } from "./install.js";
import { loadWords } from "./words.js";

document.documentElement.toggleAttribute("data-booted", true);
offerInstalling();
try {
  await loadWords();
  await start();
  keepOffline();
} catch (error) {
  console.error(error);
  const alert = document.getElementById("alert");
  alert?.replaceChildren(alert.dataset.failure ?? "");
  document.getElementById("status-now")?.replaceChildren();
}
