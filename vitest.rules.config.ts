import { defaultExclude, defineConfig } from "vitest/config";

/** `npm run test:rules`: from source, with no database or browser. `npm test` runs these too. */
export default defineConfig({
  test: {
    include: [
      "test/engine/**/*.test.ts",
      "test/games/*/*.test.ts",
      "test/games/*/{rules,roles}/**/*.test.ts",
    ],
    // These play hundreds of whole matches, which takes longer than all the rest.
    exclude: [
      ...defaultExclude,
      "test/engine/playout/**",
      "**/properties.test.ts",
      "**/werewolf/rules/{prompts,night/secrecy}.test.ts",
    ],
    isolate: false,
    testTimeout: 120_000,
  },
});
