// What runs in the page to find whatever is cut off, scrolled away or lying over something else.

/** With `mayScroll`, for large text, the panel may scroll as long as that is plainly shown. */
export function misfits(mayScroll) {
  const found = [];
  const one = (selector) => document.querySelector(selector);
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isSeen = (element) => {
    for (let part = element; part; part = part.parentElement) if (getComputedStyle(part).clipPath === "inset(50%)") return false;
    return element.checkVisibility() && box(element).height > 0;
  };
  const [stage, board, panel, menu] = ["#stage", ".window", "#panel", "nav"].map((selector) => box(one(selector)));
  if (board.top < -1 || board.left < -1 || board.right > innerWidth + 1 || board.bottom > innerHeight + 1) found.push("the board is cut off");
  if (Math.max(board.width / stage.width, board.height / stage.height) < 0.85) found.push("the board could be larger");
  if (!mayScroll && !document.documentElement.dataset.drawer && board.height < innerHeight * 0.3 && board.width < innerWidth * 0.8) found.push("the board is too small");
  if (overlap(stage, panel) || overlap(stage, menu) || overlap(panel, menu) || panel.height < 100) found.push("the parts overlap");

  // Lists of moves, the editor's forms and the dialogs can be of any length.
  const scrolling = mayScroll ? ".scrolls" : "#moves, #dialog-body, [data-screen=editor] #drawer-content";
  const area = one("dialog[open]") ?? document.body;
  for (const list of area.querySelectorAll(".scrolls")) {
    if (!isSeen(list) || list.scrollHeight - list.clientHeight - list.scrollTop <= 2) continue;
    if (!list.matches(scrolling)) found.push(`${list.id} scrolls by ${list.scrollHeight - list.clientHeight}`);
    if (list.scrollTop === 0 && getComputedStyle(list, "::after").opacity !== "1") found.push(`${list.id} does not show that it scrolls`);
  }
  for (const element of area.querySelectorAll(":is(header, #players, #panel, dialog) :is(button, p, label, h2, h3, li, dd, dt, .who > b)")) {
    if (!isSeen(element)) continue;
    const isShortened = getComputedStyle(element).textOverflow === "ellipsis";
    const isUsualName = !mayScroll && element.matches(".who > b") && element.textContent.length <= 10;
    const isCut = element.scrollWidth > element.clientWidth + 2 && (!isShortened || isUsualName) && !element.matches("#players li");
    const frame = box(element.closest("header, #players, #panel, dialog"));
    const { top, right, bottom, left } = box(element);
    const isBeside = right > frame.right + 1 || left < frame.left - 1;
    const isBelow = !element.parentElement.closest(scrolling) && (top < frame.top - 2 || bottom > Math.min(frame.bottom, innerHeight) + 2);
    if (isCut || isBeside || isBelow) found.push(`“${element.textContent.slice(0, 30)}” is cut off`);
  }
  const faces = box(one("#ladder"));
  if (!mayScroll && faces.height > 0 && faces.bottom > box(one(".finish")).top + 1) found.push("some faces are out of sight");
  for (const card of document.querySelectorAll("#players li")) {
    const clock = card.querySelector(".figures");
    if (isSeen(clock) && overlap(box(clock), box(card.querySelector(".disc")))) found.push("a clock covers a disc");
  }
  return found;
}

/** Apart from those that play a disc. */
export function controlsInView() {
  const controls = document.querySelectorAll(":is(header, #panel) :is(button, input, select, textarea, summary):not(#specials *)");
  return [...controls].filter((control) => control.checkVisibility()).map((control) => control.id || control.value);
}
