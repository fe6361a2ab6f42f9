// Runs every check, even after one has failed, and ends with how each went.
import { ensureBrowser } from "./browser.js";
import { ensureBuilt, ensureInstalled, runTool } from "./project.js";

const SKIPPED = `
************************************************************************
THE BROWSER TESTS WERE SKIPPED: no Chrome or Chromium could be found.
Install one, or set CHROME_PATH to its program, and run "npm test" again.
************************************************************************`;

ensureInstalled();
ensureBuilt();
const vitest = (project) => runTool("vitest", "vitest", ["run", "--project", project]);
const results = {
  lint: runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings", "."]),
  types: runTool("typescript", "tsc", []),
  "unit tests": vitest("unit"),
};
const browser = await ensureBrowser();
if (browser || process.env.CI === "true") results["browser tests"] = Boolean(browser) && vitest("browser");

for (const [name, passed] of Object.entries(results)) console.log(`${passed ? "passed" : "FAILED"}  ${name}`);
if (!browser) console.error(SKIPPED);
process.exitCode = Object.values(results).every(Boolean) ? 0 : 1;
