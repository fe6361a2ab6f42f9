// Runs every check, even after one has failed, and ends with how each went.
import { ensureBrowser } from "./browser.js";
import { envWith, withPostgres } from "./postgres.js";
import { ensureBuilt, ensureInstalled, runTool } from "./project.js";

const SKIPPED = `
************************************************************************
THE BROWSER TESTS WERE SKIPPED: no Chrome or Chromium could be found.
Install one, or set CHROME_PATH to its program, and run "npm test" again.
************************************************************************`;

const NO_POSTGRES = `
************************************************************************
THE POSTGRESQL TESTS WERE SKIPPED: its "initdb" could not be found.
Install PostgreSQL (Debian's "postgresql"), and run "npm test" again.
************************************************************************`;

ensureInstalled();
ensureBuilt();
const vitest = (project, env) => runTool("vitest", "vitest", ["run", "--project", project], { env });
const results = {
  lint: runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings", "."]),
  types: runTool("typescript", "tsc", []),
};
const postgres = await withPostgres((url) => {
  results["unit tests"] = vitest("unit", envWith(url));
  return url;
});
if (!postgres && process.env.CI === "true") results["PostgreSQL tests"] = false;
const browser = await ensureBrowser();
if (browser || process.env.CI === "true") results["browser tests"] = Boolean(browser) && vitest("browser");

for (const [name, passed] of Object.entries(results)) console.log(`${passed ? "passed" : "FAILED"}  ${name}`);
if (!postgres) console.error(NO_POSTGRES);
if (!browser) console.error(SKIPPED);
process.exitCode = Object.values(results).every(Boolean) ? 0 : 1;
