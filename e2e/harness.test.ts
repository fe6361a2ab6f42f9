// The harness must be able to fail, or no browser test's silence means anything.
import { expect, test } from "vitest";
import { startApp } from "./harness.ts";

test("the app opens, and its data outlives a restart", async () => {
  const app = await startApp();
  await app.api("POST", "/api/trips", { title: "Outer Hebrides", zone: "Europe/London" });
  await app.restart();
  const page = await app.open("/");
  await expect.poll(() => page.locator("body").innerText()).toContain("Outer Hebrides");
});

test.fails("an error in a page fails its test", async () => {
  const page = await (await startApp()).open("/");
  await Promise.all([page.waitForEvent("pageerror"), page.evaluate("setTimeout(() => { throw new Error('x') })")]);
});

test.fails("an inline script fails its test", async () => {
  const page = await (await startApp()).open("/");
  await page.evaluate(`new Promise((resolve) => {
    addEventListener("securitypolicyviolation", () => setTimeout(resolve));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "0" }));
  })`);
});

test.fails("a request to another server fails its test", async () => {
  const [app, other] = await Promise.all([startApp(), startApp()]);
  await (await app.open("/healthz")).goto(`${other.url}/healthz`);
});
