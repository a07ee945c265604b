// Installing the page, keeping it for use offline, and taking up new releases.
import { BUILD_ID, addressOf, downloadFile } from "./files.js";

/**
 * Shows a button that does `action` once.
 * @param {string} id
 * @param {() => void} action
 */
function offer(id, action) {
  const button = document.getElementById(id);
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    action();
  };
}

export function offerInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer("install", () => /** @type {Event & {prompt(): void}} */ (event).prompt());
  });
  // Only iOS has this property, and it offers no prompt.
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0) {
    document.getElementById("install-help")?.removeAttribute("hidden");
  }
}

/** The browser loads it by itself, and would go on showing a bad answer that it has kept. A download replaces that. */
function checkIcon() {
  downloadFile(addressOf("../icons/icon.svg")).catch(() => {});
}

/** A new release takes over as soon as it is stored, but only a press of this tab's button reloads this tab. */
export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    const register = () => workers.register("service-worker.js");
    const { installing } = await register();
    // One more try, since the download may have begun before a reload, and be stuck on trouble that is over.
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !workers.controller) register().catch(() => {});
    });
    const compare = () => workers.controller?.postMessage(`running ${BUILD_ID}`);
    workers.onmessage = (event) => {
      if (event.data === "outdated") offer("update", () => location.reload());
    };
    workers.addEventListener("controllerchange", compare);
    compare();
    const registration = await workers.ready;
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    if (matchMedia("(display-mode: standalone)").matches) registration.active?.postMessage("keep all games");
  } catch {
    // Where storage is blocked or the page is not served securely, it simply stays online.
    checkIcon();
  }
}
