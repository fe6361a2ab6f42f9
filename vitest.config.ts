import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The commands that the tests run must never find a real database.
process.env.WENDBOOK_DATABASE = "";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["src/**/*.test.{ts,tsx}", "scripts/**/*.test.{js,ts}"],
          // Far from every trip's zone, so that a result that depends on the machine's shows itself.
          env: { TZ: "America/Anchorage" },
          // Left alone, a machine with two cores would use one.
          maxWorkers: Math.max(2, availableParallelism() - 1),
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["e2e/**/*.test.ts"],
          globalSetup: "scripts/test-setup.js",
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
