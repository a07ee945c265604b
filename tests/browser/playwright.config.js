import { defineConfig } from "@playwright/test";

import { QUICKEST_CHROMIUM } from "./browsers.js";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  reporter: "line",
  use: { launchOptions: { executablePath: QUICKEST_CHROMIUM }, viewport: { width: 1100, height: 700 }, actionTimeout: 20_000 },
});
