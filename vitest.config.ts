import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/database-server.ts"],
    // No test measures time: these only catch a hang, even on a slow and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
