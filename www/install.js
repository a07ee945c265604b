// Installing the page, keeping it for use offline, and taking up new releases.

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

export async function offerUpdates() {
  try {
    const workers = navigator.serviceWorker;
    let isControlled = Boolean(workers.controller);
    // The old build's files go when the new one takes over, so every tab must follow. Games are stored.
    workers.addEventListener("controllerchange", () => {
      if (isControlled) location.reload();
      isControlled = true;
    });
    const registration = await workers.register("service-worker.js");
    const takeUpdate = () => registration.waiting?.postMessage("take over");
    const watch = () =>
      registration.installing?.addEventListener("statechange", () => {
        if (registration.waiting && workers.controller) offer("update", takeUpdate);
      });
    takeUpdate();
    watch();
    registration.addEventListener("updatefound", watch);
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  } catch {
    // Where storage is blocked or the page is not served securely, it simply stays online.
  }
}
