import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/live/**", "test/packed/**"],
    // Timeouts only catch hangs; speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the bot and its fonts anew for every file would take longer than the tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests mostly wait on a local server.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
  },
});
