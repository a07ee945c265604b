// Reads the tips aloud, if the player has asked for that. A voice on a server would be sent the words, so none is used.

const root = document.documentElement;
/** @type {SpeechSynthesis | undefined} */
const speech = globalThis.speechSynthesis;
/** @type {Map<Element, string>} */
const spoken = new Map();

function deviceVoice() {
  const own = speech?.getVoices().filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === root.lang.split("-")[0]);
  return own?.find((voice) => voice.default) ?? own?.[0];
}

/** The words of each tip in view that it did not have when this was last asked. */
function newTips() {
  const front = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const tips = [];
  for (const element of document.querySelectorAll("[data-spoken]")) {
    const isInView = front?.contains(element) && element.getClientRects().length > 0;
    const words = isInView ? element.textContent : "";
    if (words && words !== spoken.get(element)) tips.push(words);
    spoken.set(element, words);
  }
  return tips;
}

function speakNewTips() {
  const voice = deviceVoice();
  const tips = newTips();
  if (!voice || tips.length === 0) return;
  speech?.cancel();
  for (const tip of tips) {
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(tip), { voice, lang: voice.lang }));
  }
}

const watcher = new MutationObserver(speakNewTips);

function followSetting() {
  watcher.disconnect();
  spoken.clear();
  if (root.hasAttribute("data-speaks")) {
    watcher.observe(document.body, { childList: true, subtree: true });
    speakNewTips();
  } else {
    speech?.cancel();
  }
}

export function offerVoice() {
  const offer = () => root.toggleAttribute("data-voice", deviceVoice() !== undefined);
  // Some browsers list their voices only a while after they were first asked.
  speech?.addEventListener("voiceschanged", offer);
  addEventListener("words", offer);
  new MutationObserver(followSetting).observe(root, { attributeFilter: ["data-speaks"] });
}
