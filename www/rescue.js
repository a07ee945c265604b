// Runs inline, at the end of the page. If the build's scripts do not load, this page may be an old copy
// whose build the host has replaced. So it asks the host for the page anew, or says that it cannot start.
/* global language */
document.getElementById("status-now")?.append(language.all[language.tag].loading);
try {
  // Whoever comes by a link, or has been here before, would take the empty board for their game.
  if (location.hash || location.search || localStorage.getItem("fourfall.session")) document.querySelector(".empty-board")?.remove();
} catch {
  // Where storage is blocked, every visit is a first one.
}

/** @param {ErrorEvent} event */
async function rescue(event) {
  const boot = document.getElementById("boot");
  const own = boot?.getAttribute("src") ?? "";
  // A browser that is too old for a script reports that as an error in its file.
  const isOurs = event.target === boot || event.filename?.includes(own.split("/")[0]);
  if (!isOurs || document.documentElement.hasAttribute("data-booted")) return;
  const response = await fetch(location.href, { cache: "reload" }).catch(() => null);
  const page = response?.ok ? await response.text() : "";
  if (page.includes("/boot.js") && !page.includes(own)) return location.reload();
  language.sayFailure();
}
// Not "load", which in WebKit may come before a module has run.
addEventListener("error", rescue, { capture: true });
