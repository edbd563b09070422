import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1024, height: 768 },
    locale: "en-US",
    // Each would fetch and store the whole site. The tests of working offline allow it.
    serviceWorkers: "block",
    actionTimeout: 10_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
