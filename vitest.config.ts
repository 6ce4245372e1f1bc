import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/live/**", "test/packed/**"],
    // Timeouts only catch hangs; speed is measured in bench/.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
