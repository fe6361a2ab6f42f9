import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "../scripts/browser.js";

export const PROFILE = { viewport: { width: 1440, height: 900 }, locale: "en-GB" };
const QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"];

export async function launchChrome(): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found. Install one, or set CHROME_PATH.");
  return chromium.launch({ executablePath, args: QUIET });
}
