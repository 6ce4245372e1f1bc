import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/live/**/*.test.ts"], testTimeout: 20 * 60_000, reporters: ["verbose"] },
});
