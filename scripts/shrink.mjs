// Joins and shrinks the site's scripts and styles, with the esbuild of package.json.
import { fileURLToPath } from "node:url";

import esbuild from "esbuild";

const PACKAGES = fileURLToPath(new URL("node_modules/", import.meta.url));

/**
 * Joins a module and all that it imports into one script.
 * @param {string} module
 * @param {import("esbuild").BuildOptions} options
 */
export function bundled(module, options) {
  const result = esbuild.buildSync({ ...options, absWorkingDir: process.cwd(), entryPoints: [module], bundle: true, write: false, nodePaths: [PACKAGES] });
  return result.outputFiles[0].text;
}

/**
 * @param {string} source
 * @param {import("esbuild").TransformOptions} options
 */
export const minified = (source, options) => esbuild.transformSync(source, { ...options, minify: true }).code;
