// The browsers that are installed here.
import { spawnSync } from "node:child_process";

/** A program's path, or nothing. */
export const installed = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout.trim();

export const FIREFOX = installed("firefox-esr") || installed("firefox");
export const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
/** The headless shell is Chromium without a window's parts, and runs the tests in about half the time. */
export const QUICKEST_CHROMIUM = installed("chromium-headless-shell") || CHROMIUM;
