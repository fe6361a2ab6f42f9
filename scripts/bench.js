import { dist, ensureBuilt, ensureInstalled, run } from "./project.js";

ensureInstalled();
ensureBuilt();
const args = ["--expose-gc", "--import", "./scripts/typescript.js", "bench/run.ts", ...process.argv.slice(2)];
process.exitCode = run(process.execPath, args, { env: { ...process.env, WENDBOOK_DIST: dist } }) ? 0 : 1;
