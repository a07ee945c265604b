// Runs inline, at the start of the page, and sees to a start that fails. It needs no other file, and nothing recent of the browser.
import { STALL_MILLIS } from "./download.js";
import { hideFailure, showFailure } from "./failure.js";

/** The failure is not shown at once, since the host's new page may be about to replace this one. */
const GRACE_MILLIS = 2000;

const boot = /** @type {HTMLScriptElement} */ (document.getElementById("boot"));
const bootFile = boot.getAttribute("src") ?? "";
let hasBooted = false;
let hasRetried = false;
// A script shows no progress, so it may only be slow. If it does arrive, the page starts after all.
let timer = setTimeout(showFailure, 2 * STALL_MILLIS);

/** Under a new address, since the browser's cache may have kept a bad answer. */
function retryBoot() {
  hasRetried = true;
  const script = document.createElement("script");
  script.type = "module";
  script.integrity = boot.integrity;
  script.src = `${bootFile}?${Date.now()}`;
  document.head.append(script);
}

/** This page may be an old copy, whose build the host has replaced. Asking also renews the browser's copy. */
async function hasHostAnotherBuild() {
  try {
    const response = await fetch(location.href, { cache: "reload" });
    const page = await response.text();
    return page.includes("/boot.js") && !page.includes(bootFile);
  } catch {
    return false;
  }
}

async function fail() {
  clearTimeout(timer);
  timer = setTimeout(showFailure, GRACE_MILLIS);
  if (navigator.serviceWorker?.controller) {
    // The page comes from the offline copy, and so would the next, until an update has replaced that.
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
  } else if (await hasHostAnotherBuild()) {
    location.reload();
    return;
  }
  showFailure();
}

/** @param {ErrorEvent} event */
function hearError(event) {
  if (hasBooted) return;
  const isMissing = event.target instanceof HTMLScriptElement && event.target.src.startsWith(boot.src);
  // A browser that is too old for a script reports that as an error in its file.
  const isUnreadable = event.filename?.startsWith(boot.src);
  if (isMissing && !hasRetried) retryBoot();
  else if (isMissing || isUnreadable) fail();
}

// Not "load", which in WebKit may come before a module has run.
addEventListener("error", hearError, { capture: true });
addEventListener("start-failed", fail);
addEventListener("booted", () => {
  hasBooted = true;
  clearTimeout(timer);
  hideFailure();
});
