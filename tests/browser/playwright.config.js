import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" }, viewport: { width: 1100, height: 700 }, actionTimeout: 20_000 },
});
