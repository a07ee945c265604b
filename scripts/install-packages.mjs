// Installs the packages in scripts/package.json, unless they are there.
import { execSync } from "node:child_process";
import fs from "node:fs";

/** @param {string} file */
const changed = (file) => fs.statSync(new URL(file, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --silent --no-audit --no-fund", { cwd: import.meta.dirname, stdio: "inherit" });
}
