// Runs inline, at the end of the page. If the build's scripts did not load, this page may be an old copy
// whose build the host has replaced. So it asks the host for the page anew, or says that it cannot start.
/* global language */
document.getElementById("status-now")?.append(language.all[language.tag].loading);
addEventListener("load", async () => {
  if (document.documentElement.hasAttribute("data-booted")) return;
  const own = document.getElementById("boot")?.getAttribute("src") ?? "";
  const response = await fetch(location.href, { cache: "reload" }).catch(() => null);
  const page = response?.ok ? await response.text() : "";
  if (page.includes("/boot.js") && !page.includes(own)) return location.reload();
  language.sayFailure();
});
