// Takes the README's picture: the sample trip's Thursday in the built app, with outside services off.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { command, startServer } from "../test/running.ts";
import { ensureBrowser } from "./browser.js";
import { ensureBuilt, root } from "./project.js";

ensureBuilt();
const browser = await chromium.launch({ executablePath: await ensureBrowser() });
const data = mkdtempSync(join(tmpdir(), "wendbook-"));
const { trip } = command("import", join(root, "examples", "kyoto-to-kamiyama.wendbook"), "--yes", "--data", data);
const server = await startServer(["--data", data]);
try {
  const viewport = { width: 1360, height: 800 };
  const page = await browser.newPage({ viewport, locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${server.url}/planner/?trip=${trip}`);
  await page.getByText(/Thu 8/).first().click();
  await page
    .getByText(/20 min late/)
    .first()
    .waitFor();
  await page.locator(".maplibregl-marker").first().waitFor();
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(root, "docs", "planner.png") });
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(data, { recursive: true });
}
