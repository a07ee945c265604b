// A backup for Import, made from the browser's storage without the program. It is for when the page cannot start.

const PREFIX = "fourfall.";
const WAITING = "fourfall.waiting.";

/** What is on the device, and over that what waits in this tab because the device was full. By name, without the prefix. */
function storedTexts() {
  /** @type {Map<string, string>} */
  const texts = new Map();
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) texts.set(key.slice(PREFIX.length), text);
    }
  } catch {
    // Where the device's storage is blocked, the tab's may not be.
  }
  try {
    for (const [key, value] of Object.entries(sessionStorage)) {
      // A digest and a space come before the text.
      if (key.startsWith(WAITING + PREFIX)) texts.set(key.slice((WAITING + PREFIX).length), value.slice(value.indexOf(" ") + 1));
    }
  } catch {
    // Then nothing waits.
  }
  return texts;
}

/** Empty if nothing is stored. */
export function backupText() {
  const texts = storedTexts();
  let file = "";
  for (const name of [...texts.keys()].sort()) {
    const line = (texts.get(name) ?? "").replace(/[\r\n]/g, " ");
    if (name.startsWith("farewell.")) continue;
    if (name.includes(".")) file += `${line}\n`;
    else if (line.startsWith("version=")) file += `profile=${name}&${line}&ok=1\n`;
  }
  return file;
}

export function saveBackup() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([backupText()], { type: "text/plain" }));
  link.download = "fourfall-games.txt";
  link.click();
}
