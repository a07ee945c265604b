// Installing the page, keeping it for use offline, and taking up new releases.

/** @type {(registration: ServiceWorkerRegistration) => void} */
let announce;
/** @type {Promise<ServiceWorkerRegistration>} It never comes where the page is not kept offline. */
const registered = new Promise((resolve) => (announce = resolve));

/**
 * Keeps a file for offline use that not everybody needs.
 * @param {string} address
 */
export async function keepFile(address) {
  const { active, waiting, installing } = await registered;
  (active ?? waiting ?? installing)?.postMessage({ keep: [address] });
}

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

/** A new release takes over as soon as it is stored, but only a press of this tab's button reloads this tab. */
export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    const build = new URL(import.meta.url).pathname.split("/").at(-2) ?? "";
    const registration = await workers.register("service-worker.js");
    const takeOver = () => registration.waiting?.postMessage("take over");
    const watch = () => registration.installing?.addEventListener("statechange", takeOver);
    const compare = () => workers.controller?.postMessage(`running ${build}`);
    workers.onmessage = (event) => event.data === "outdated" && offer("update", () => location.reload());
    workers.addEventListener("controllerchange", compare);
    registration.addEventListener("updatefound", watch);
    takeOver();
    watch();
    compare();
    announce(registration);
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    if (matchMedia("(display-mode: standalone)").matches) (await workers.ready).active?.postMessage("keep all games");
  } catch {
    // Where storage is blocked or the page is not served securely, it simply stays online.
  }
}
