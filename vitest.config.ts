import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { findChromium } from "./test/support/chromium.ts";

const inCi = Boolean(process.env.CI);
const withBrowser = findChromium() !== undefined;
if (!withBrowser) {
  console.warn("test/browser is left out: no Chromium is on PATH, or named in FUPAN_CHROMIUM.");
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: withBrowser ? [] : ["test/browser/**"],
    globalSetup: ["test/support/database-server.ts"],
    reporters: inCi
      ? ["default", ["json", { outputFile: "test-results/tests.json" }]]
      : ["default"],
    // Vitest would leave one of two cores idle.
    maxWorkers: Math.min(availableParallelism(), 8),
    // No test measures time: these only catch a hang, even on a slow and busy machine.
    testTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    hookTimeout: 120_000,
  },
});
