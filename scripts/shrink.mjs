// Joins and shrinks the site's scripts and styles, with the esbuild of package.json.
import { fileURLToPath } from "node:url";

import esbuild from "esbuild";

const PACKAGES = fileURLToPath(new URL("node_modules/", import.meta.url));

/**
 * Joins a module and all that it imports into one file.
 * @param {string} module
 * @param {string} file
 */
export async function bundle(module, file) {
  await esbuild.build({ absWorkingDir: process.cwd(), entryPoints: [module], outfile: file, bundle: true, format: "esm", nodePaths: [PACKAGES] });
}

/**
 * @param {string} source
 * @param {"js" | "css"} loader
 */
export const minified = (source, loader) => esbuild.transformSync(source, { loader, minify: true }).code;
