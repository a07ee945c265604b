// Runs inline, at the start of the page: settles the language before anything is drawn, and asks early for its words.
// It uses nothing recent, since a browser that is too old for the game must still be told so.
/* exported language */

/**
 * What must be said before a catalogue has loaded, or when none can be.
 * @typedef {object} Language
 * @property {string} name
 * @property {string} direction
 * @property {string} title
 * @property {string} loading
 * @property {{heading: string, advice: string, reload: string, stored: string, save: string}} failure
 */

const language = {
  /** @type {Record<string, Language>} By their tags. The build fills them in. */
  all: {},
  /** The one that the page is in. */
  tag: "en",
  key: "fourfall.language",

  /** @param {string} tag */
  has(tag) {
    return Object.keys(language.all).includes(tag);
  },

  /** The tag that was chosen in Settings, or "". */
  stored() {
    try {
      const tag = new URLSearchParams(localStorage.getItem(language.key) ?? "").get("language") ?? "";
      return language.has(tag) ? tag : "";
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
    for (const regional of navigator.languages) {
      const tag = [regional, regional.split("-")[0]].find(language.has);
      if (tag) return tag;
    }
    return "en";
  },

  /** @param {string} tag */
  show(tag) {
    language.tag = tag;
    document.documentElement.lang = tag;
    document.documentElement.dir = language.all[tag].direction;
    document.title = language.all[tag].title;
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
