// Fills the double braces of index.html with what must be there before any file of the build has loaded.
import { createHash } from "node:crypto";

import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * @param {string} page
 * @param {string} catalogue The English words.
 * @param {string} rescue The page's one inline script.
 */
export function fillPage(page, catalogue, rescue) {
  const bundle = new FluentBundle("en");
  bundle.addResource(new FluentResource(catalogue));
  const script = rescue.replace(/^ *(\/\/.*\n)?/gm, "");
  return page.replace(/\{\{([\w-]+)\}\}/g, (_, /** @type {string} */ id) => {
    // Most chats show a preview's picture only if its address is whole.
    if (id === "address") return process.env.FOURFALL_ADDRESS ? new URL(process.env.FOURFALL_ADDRESS.replace(/\/?$/, "/")).href : "";
    if (id === "rescue") return script;
    if (id === "rescue-hash") return `sha256-${createHash("sha256").update(script).digest("base64")}`;
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalogue has no message "${id}".`);
    return bundle.formatPattern(pattern).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  });
}
