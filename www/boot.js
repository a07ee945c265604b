// Starts the page.
import start from "./app.js";
import { offerInstalling, offerUpdates } from "./install.js";

offerInstalling();
start().then(offerUpdates, (/** @type {unknown} */ error) => {
  console.error(error);
  const alert = document.getElementById("alert");
  if (alert) alert.textContent = "Fourfall could not start. Check the connection and reload, or try a newer browser.";
});
