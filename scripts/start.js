import { ensureBuilt, ensureInstalled } from "./project.js";

ensureInstalled();
ensureBuilt();
process.argv.splice(2, 0, "serve");
await import("../bin/wendbook.js");
