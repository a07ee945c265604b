// A language in which every letter is marked and words are 40% longer, so that what is not translated stands out.

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áƀçďéƒĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁƁÇĎÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";
/** An id, an attribute, a key or a blank; or else a word. */
const SYNTAX_OR_WORD = /^ *\.?[\w-]+ =|^ *\*?\[[\w-]+\]|\{[^{}]*?(?:\}|->)|([A-Za-z]+)/gm;

function lengthened(word) {
  const marked = [...word].map((letter) => MARKED[PLAIN.indexOf(letter)]).join("");
  return marked + marked.toLowerCase().slice(0, Math.round(word.length * 0.4));
}

export const inMadeUpLanguage = (catalogue) => catalogue.replace(SYNTAX_OR_WORD, (whole, word) => (word ? lengthened(word) : whole));

/** Runs in the page: the words in view, or named for a screen reader, that came from no catalogue. */
export function unmarkedWords() {
  const texts = [];
  for (const element of document.body.querySelectorAll("*")) {
    const shown = element.closest("select") ?? element;
    if (!shown.checkVisibility() || element.matches("textarea, #language [lang]")) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ["aria-label", "aria-description", "placeholder", "label", "alt", "title"]) texts.push(element.getAttribute(name) ?? "");
  }
  // The product's name, what the screens' people typed, the relay's address, and the browser's dates.
  const own = /Fourfall|fourfall-games\.txt|Wolfe[\w-]*|\b(Bo|Ada|Ben|Alexandra|Maximilian)\b|The centre first|Too slow|wss?:\S+|\d+ [a-z]{3} \d{4}/g;
  return [...new Set(texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(own, ""))))];
}
