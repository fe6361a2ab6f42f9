import { expect, test } from "vitest";
import { PICTURE } from "../test/mock-place-services.ts";
import { startApp } from "./harness.ts";
import { button, expectAccessible, tripOf } from "./review-support.ts";

test("the home page leads with the next trip, whose needs open their fixes and whose cover can be changed", async () => {
  const app = await startApp();
  const add = (title, year) =>
    app.api("POST", "/api/trips", { title, zone: "UTC", startDate: `${year}-05-01`, endDate: `${year}-05-03` });
  await add("Next", 2090);
  await add("Later", 2091);
  await add("Past", 2020);
  const page = await app.open();
  const lead = page.getByRole("article");
  await lead.getByRole("link", { name: "Next", exact: true }).waitFor();
  await lead.locator('svg[preserveAspectRatio="xMidYMid slice"]').waitFor();
  await lead.getByRole("link", { name: "2 nights have no stay" }).click();
  await page.getByRole("dialog", { name: /stay/i }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "All trips" }).click();

  await button(lead, "Change cover").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Upload a photo").click();
  await (await chooser).setFiles({ name: "view.png", mimeType: "image/png", buffer: PICTURE });
  const cover = async () => (await tripOf(app, "next")).trip.plan.info[0].cover;
  await expect.poll(cover).toMatch(/^attachment:/);
  await page.getByRole("region", { name: "Nights" }).getByRole("link", { name: "No stay yet" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "All trips" }).click();
  await expect.poll(() => lead.locator("img").evaluate((image) => image.naturalWidth)).toBe(192);

  await button(lead, "Change cover").click();
  await button(page, "Map of the route").click();
  await expect.poll(cover).toBe("map");
});
