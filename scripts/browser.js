// Finds the Chrome or Chromium that the browser tests drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, runTool } from "./project.js";

// The headless shell comes first, since it opens a page in half the time.
const PACKAGES = ["chromium-headless-shell", "chromium"];
const PROGRAMS = [...PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function candidates(env) {
  const onPath = PROGRAMS.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const onMac = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  const onWindows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, "Google", "Chrome", "Application", "chrome.exe"));
  return [...onPath, ...onMac, ...onWindows];
}

/** The browser that `CHROME_PATH` names, else the machine's own, else one that Playwright has downloaded. */
export async function findBrowser(env = process.env) {
  if (env.CHROME_PATH) return existsSync(env.CHROME_PATH) ? env.CHROME_PATH : undefined;
  const { chromium } = await import("playwright-core");
  return [...candidates(env), chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds a browser or installs one: Debian's package as root, else Playwright's download. */
export async function ensureBrowser() {
  const found = await findBrowser();
  if (found || process.env.CHROME_PATH) return found;
  console.error("Installing Chromium for the browser tests…");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const install = (name) =>
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name, "fonts-noto-cjk"], { env });
  const packaged = process.getuid?.() === 0 && run("apt-get", ["update", "-qq"]) && PACKAGES.some(install);
  if (!packaged) runTool("playwright-core", "playwright-core", ["install", "--no-shell", "chromium"]);
  return findBrowser();
}
