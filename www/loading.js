// Runs inline, at the end of the page: readies it for the wait until the program starts.
/* global language */
document.documentElement.setAttribute("data-whole", "");
document.getElementById("status-now")?.append(language.all[language.tag].loading);
try {
  // Whoever comes by a link, or has been here before, would take the empty board for their game.
  if (location.hash || location.search || localStorage.getItem("fourfall.session")) document.querySelector(".empty-board")?.remove();
} catch {
  // Where storage is blocked, every visit is a first one.
}
