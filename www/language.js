// Runs inline, at the start of the page: settles the language before anything is drawn, and asks early for its words.
/* exported language */

/**
 * What must be said before a catalogue has loaded, or when none can be.
 * @typedef {{name: string, direction: string, title: string, loading: string, failure: string}} Language
 */

const language = {
  /** @type {Record<string, Language>} By their tags. The build fills them in. */
  all: {},
  /** The one that the page is in. */
  tag: "en",
  key: "fourfall.language",

  /** The tag that was chosen in Settings, or "". */
  stored() {
    try {
      const tag = new URLSearchParams(localStorage.getItem(language.key) ?? "").get("language") ?? "";
      return Object.hasOwn(language.all, tag) ? tag : "";
    } catch {
      return "";
    }
  },

  /** @param {string} tag */
  store(tag) {
    try {
      localStorage.setItem(language.key, `version=1&language=${tag}`);
    } catch {
      // The page already says that it cannot store anything.
    }
  },

  /** The first of the browser's languages that there is a catalogue for. */
  ofBrowser() {
    const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
    return wanted.find((tag) => Object.hasOwn(language.all, tag)) ?? "en";
  },

  /** @param {string} tag */
  show(tag) {
    language.tag = tag;
    document.documentElement.lang = tag;
    document.documentElement.dir = language.all[tag].direction;
    document.title = language.all[tag].title;
  },

  sayFailure() {
    document.getElementById("alert")?.replaceChildren(language.all[language.tag].failure);
    document.getElementById("status-now")?.replaceChildren();
  },
};

language.show(language.stored() || language.ofBrowser());
document.head.append(
  Object.assign(document.createElement("link"), {
    rel: "preload",
    as: "fetch",
    href: `${document.currentScript?.dataset.words}${language.tag}.txt`,
  }),
);
