import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/packed/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 300_000 },
});
