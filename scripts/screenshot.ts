// Takes the README's picture: the sample trip's Thursday beside its whole route, in the built app, with outside services off.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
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
  const viewport = { width: 1440, height: 800 };
  const page = await browser.newPage({ viewport, locale: "en-IE", reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${server.url}/planner/?trip=${trip}&day=day-3`);
  await page
    .getByText(/20 min late/)
    .first()
    .waitFor();
  await page.getByText("Whole route").first().click();
  await page.locator(".maplibregl-marker").first().waitFor();
  // The map says nothing when its lines are drawn.
  await page.waitForTimeout(10_000);
  const devtools = await page.context().newCDPSession(page);
  const picture = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 90 });
  writeFileSync(join(root, "docs", "planner.webp"), picture.data, "base64");
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(data, { recursive: true });
}
