import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";
import { asBuilt } from "./test/support/as-built.ts";
import { findChromium } from "./test/support/chromium.ts";
import { findProgram } from "./test/support/programs.ts";

const inCi = Boolean(process.env.CI);
const withBrowser = findChromium() !== undefined;
if (!withBrowser) {
  console.warn("test/browser is left out: no Chromium is on PATH, or named in FUPAN_CHROMIUM.");
}
const withWebKit =
  inCi || ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => findProgram(name));
if (!withWebKit) {
  console.warn("test/webkit is left out: it needs Debian's webkit2gtk-driver, xvfb and xauth.");
}

/** These replace a module, the clock or a global. */
const mocking = [
  "test/server/permissions.test.ts",
  "test/web/features/*/{outbox,room,screen}.test.ts",
];

/** No test measures time: these only catch a hang, even on a slow and busy machine. */
const patience = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: asBuilt(),
        // A worker keeps its modules from file to file: loading them again was a third of the run.
        test: {
          ...patience,
          name: "together",
          isolate: false,
          // Folding a match makes much short-lived garbage.
          execArgv: ["--max-semi-space-size=64"],
          server: { deps: { external: [/\/dist\/(services|db)\//] } },
          include: ["test/**/*.test.ts"],
          exclude: [
            ...defaultExclude,
            ...mocking,
            ...(withBrowser ? [] : ["test/browser/**"]),
            ...(withWebKit ? [] : ["test/webkit/**"]),
          ],
        },
      },
      { test: { ...patience, name: "apart", include: mocking } },
    ],
    globalSetup: ["test/support/set-up.ts"],
    reporters: inCi
      ? ["default", ["json", { outputFile: "test-results/tests.json" }]]
      : ["default"],
    // One more than the cores, since some tests wait on real clocks.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
  },
});
