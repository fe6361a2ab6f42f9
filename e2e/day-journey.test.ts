import { test } from "vitest";
import { tab } from "./day-trip.ts";
import { startApp } from "./harness.ts";
import { button, field } from "./planner-trip.ts";
import { addSample, expectAccessible } from "./review-support.ts";

test("the days join up from a night flight to the flight home, and the way from a stay can be timed", async () => {
  const app = await startApp();
  const page = await app.open(`/planner/?trip=${await addSample(app)}&day=day-0`);
  const row = (name: RegExp) => page.getByRole("button", { name });
  await row(/^Night on board .* at 13:55, Tokyo time/).waitFor();

  await tab(page, "day-1").click();
  await page.getByText(/Arrives 13:55 · ends 19:00/).waitFor();
  await row(/^Land at Kansai Airport .* out of the airport by about 14:40/).waitFor();
  await row(/^Hotel Granvia Kyoto Booked 4 nights · check in from 15:00/).waitFor();
  await expectAccessible(page);

  await tab(page, "day-3").click();
  await row(/^Leave Hotel Granvia Kyoto by 08:20/).click();
  await field(page, "Travel time").fill("25");
  await button(page, "Save").click();
  await row(/^Leave Hotel Granvia Kyoto by 08:35 about 25 min/).waitFor();
  await page.getByText(/Leave 08:35 · back 17:20/).waitFor();

  await tab(page, "day-10").click();
  await row(/^Return the car/).waitFor();
  await row(/^2 h 10 layover/).waitFor();
});
