// Finds the Chrome or Chromium that the browser tests drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, runTool } from "./project.js";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function candidates(env) {
  const onPath = (env.PATH ?? "").split(delimiter).flatMap((folder) => PROGRAMS.map((name) => join(folder, name)));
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
  const install = ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-noto-cjk"];
  const packaged = process.getuid?.() === 0 && run("apt-get", ["update", "-qq"]) && run("apt-get", install, { env });
  if (!packaged) runTool("playwright-core", "playwright-core", ["install", "--no-shell", "chromium"]);
  return findBrowser();
}
