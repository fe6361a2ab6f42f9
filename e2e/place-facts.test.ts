import { expect, test } from "vitest";
import { mockNominatim, mockWikimedia } from "../test/mock-place-services.ts";
import { openLisbon, pool } from "./places-trip.ts";
import { button } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

test("a place gains its photo and facts unasked, keeps them offline, and a wrong match can be hidden", async () => {
  const at: [number, number] = [38.7139, -9.1335];
  const wikimedia = await mockWikimedia([
    {
      id: "Q1",
      at,
      articles: { en: ["Castle", "A hilltop <b>fort</b>."] },
      claims: { P18: "Castle.png", P10689: "1" },
    },
  ]);
  const nominatim = await mockNominatim({ W1: { at, tags: { opening_hours: "Tu-Su 09:00-18:00" } } });
  const { app, page } = await openLisbon(
    { serviceWorker: true },
    { wikimedia: wikimedia.url, nominatim: nominatim.url },
  );
  await page.getByRole("main").getByText("The hours are from OpenStreetMap").waitFor();
  await expect
    .poll(() => page.evaluate("caches.open('wendbook-photos').then((c) => c.keys()).then((k) => k.length)"), {
      timeout: 30_000,
    })
    .toBe(1);

  await pool(page).getByText("All", { exact: true }).click();
  await pool(page).getByRole("button", { name: "Edit the place Castle" }).click();
  const facts = page.getByRole("region", { name: "From open data" });
  await facts.getByText("A hilltop <b>fort</b>.").waitFor();
  await facts.getByText("Photo: Example & Co").waitFor();
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Opening hours" }).fill("24/7");
  await facts.getByText("Tu-Su 09:00-18:00").waitFor({ state: "detached" });
  await button(page, "Wrong place? Hide this").click();
  await facts.getByRole("figure").waitFor({ state: "detached" });
  await button(page, "Show photo and facts again").click();
  await button(page, "Save").click();
  await facts.waitFor({ state: "detached" });

  await app.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await pool(page).getByText("All", { exact: true }).click();
  const photo = pool(page).locator("img");
  await expect.poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(192);
});
