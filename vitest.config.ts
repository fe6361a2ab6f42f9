import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { holidays } from "./scripts/holidays.js";
import { placeTables } from "./scripts/place-tables.js";
import { wasmModules } from "./scripts/wasm-modules.js";

// The commands that the tests run must never find a real database.
process.env.WENDBOOK_DATABASE = "";
// Node would read these certificates at the start of every command, and no test leaves loopback.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Tests that run the built product, use PostgreSQL or D1, or mock a module. Each file gets a process of its own. */
const INTEGRATION = [
  "src/cli/{ask,cli,data-safety,offline-pages,releases,running,windows-files}.test.ts",
  "src/live-folder/nothing-vanishes.test.ts",
  "src/server/every-database.test.ts",
  "src/service/**/{repair,trip-list,trip-size}.test.ts",
  "src/store/**/{backup,store}.test.ts",
];

// Far from every trip's zone, so that a result that depends on the machine's zone fails.
const env = { TZ: "America/Anchorage" };
const globalSetup = "scripts/test-setup.js";

export default defineConfig({
  plugins: [placeTables(), holidays(), wasmModules()],
  test: {
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: Math.max(2, availableParallelism()),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["src/**/*.test.{ts,tsx}", "scripts/**/*.test.{js,ts}"],
          exclude: INTEGRATION,
          env,
          // Files share loaded modules, since loading them takes longer than most tests do.
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
        },
      },
      { extends: true, test: { name: "integration", include: INTEGRATION, env, globalSetup } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["e2e/**/*.test.ts"],
          globalSetup,
          // Each worker keeps one browser for all its files.
          isolate: false,
          testTimeout: 180_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
