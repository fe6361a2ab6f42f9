// Runs every check, even after one has failed, and ends with how each went.
// With `--quick` it leaves out the tests that need a build, a database server or a browser.
import { ensureBrowser } from "./browser.js";
import { envWith, withPostgres } from "./postgres.js";
import { ensureInstalled, runTool } from "./project.js";

const NO_BROWSER = `
************************************************************************
THE BROWSER TESTS WERE SKIPPED: no Chrome or Chromium could be found.
Install one, or set CHROME_PATH to its program, and run "npm test" again.
************************************************************************`;

const NO_POSTGRES = `
************************************************************************
THE POSTGRESQL TESTS WERE SKIPPED: its "initdb" could not be found.
Install PostgreSQL (Debian's "postgresql"), and run "npm test" again.
************************************************************************`;

function vitest(projects, env) {
  return runTool("vitest", "vitest", ["run", ...projects.map((name) => `--project=${name}`)], { env });
}

ensureInstalled();
const results = {
  lint: runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings", "."]),
  types: runTool("typescript", "tsc", []),
  "dead code": runTool("knip", "knip", []),
};
const skipped = [];

if (process.argv.includes("--quick")) {
  results["unit tests"] = vitest(["unit"]);
} else {
  const browser = await ensureBrowser();
  if (!browser) skipped.push(NO_BROWSER);
  await withPostgres((url) => {
    if (!url) skipped.push(NO_POSTGRES);
    // One run for all projects, so that no core waits for the last file of a project.
    results.tests = vitest(["unit", "integration", ...(browser ? ["browser"] : [])], envWith(url));
  });
  if (process.env.CI === "true") results["nothing skipped"] = skipped.length === 0;
}

for (const [name, passed] of Object.entries(results)) console.log(`${passed ? "passed" : "FAILED"}  ${name}`);
for (const notice of skipped) console.error(notice);
process.exitCode = Object.values(results).every(Boolean) ? 0 : 1;
