import { expect, test } from "vitest";
import { startApp } from "./harness.ts";
import { addSample, button, expectAccessible, paste, stopOf } from "./review-support.ts";

test("a request goes to a chat with the days that it names, and the corrected reply is applied", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await app.open(`/planner/?trip=${slug}`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, /Review changes/).click();
  await page.getByLabel("What would you like changed?").fill("Make Thursday work");
  await page.getByText("Days sent in full").click();
  expect(await page.getByRole("checkbox", { name: "Day 4 " }).isChecked()).toBe(true);
  await page.getByRole("checkbox", { name: "Day 5 " }).check();
  await expectAccessible(page);
  await button(page, "Copy the request").click();
  await expect.poll(clipboard).toContain("Make Thursday work");
  const request = await clipboard();
  expect(request.match(/(?<=day \{.*"date":")[\d-]+/g)).toEqual(["2027-04-08", "2027-04-09"]);

  await paste(page, request);
  await page.getByText("This is your own request").waitFor();
  const reply = (id) => {
    const change = { action: "update", type: "stop", id, values: { pin: "14:30" } };
    return `Sure:\n${/^\{"format".*/m.exec(request)[0]}${JSON.stringify(change)}]}\nNow, there is time.`;
  };
  await paste(page, reply("castle"));
  await button(page, "Copy feedback for the agent").click();
  await expect.poll(clipboard).toContain("No stop has the id “castle”");
  await paste(page, reply("nijo-visit"));
  await button(page, "Apply 1 change").click();
  await page.getByText("1 change applied").waitFor();
  expect(await stopOf(app, slug, "Nijō Castle")).toMatchObject({ pin: 870 });
});
