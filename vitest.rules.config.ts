import { defineConfig } from "vitest/config";

/** `npm run test:rules`: from source, with no database or browser. `npm test` runs these too. */
export default defineConfig({
  test: {
    include: [
      "test/engine/**/*.test.ts",
      "test/games/*/*.test.ts",
      "test/games/*/{rules,roles}/**/*.test.ts",
    ],
    isolate: false,
    testTimeout: 120_000,
  },
});
