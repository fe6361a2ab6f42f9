import { ensureBuilt } from "./project.js";

/** The browser tests and the command line's run what is built, so it must not be stale. */
export function setup() {
  ensureBuilt();
}
