import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { PHONE } from "./harness.ts";
import { button, field, openPlanner, status, timeline } from "./planner-trip.ts";

test("on a phone, a flight across the date line takes at most 8 interactions", async () => {
  const { app, page } = await openPlanner(PHONE);
  const offered = (code: string) => page.getByRole("option", { name: `(${code})` }).waitFor();
  // Each of these is one press, or one field filled in.
  const interactions = [
    () => button(page, "Add a flight").tap(),
    () =>
      field(page, "From")
        .fill("lax")
        .then(() => offered("LAX")),
    () =>
      field(page, "To")
        .fill("Sydney")
        .then(() => offered("SYD")),
    () => field(page, "Departs").fill("23:55"),
    () => field(page, "Arrives").fill("7:45"),
    () => field(page, "Departure date").fill("2027-05-10"),
    async () => {
      await page.getByText(/^Lands Wed 12 May at 0?7:45, after 14 h 50/).waitFor();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await button(page, "Add flight").tap();
    },
  ];
  expect(interactions.length).toBeLessThanOrEqual(8);
  for (const interact of interactions) await interact();

  await timeline(page).getByText("LAX → SYD").first().waitFor();
  await status(page, "Saved");
  const { days } = (await app.api("GET", "/api/trips/lisbon")).trip.plan;
  const zoneOn = (date: string) => days.find((day) => day.date === date)?.zone;
  expect(["2027-05-10", "2027-05-12"].map(zoneOn)).toEqual(["America/Los_Angeles", "Australia/Sydney"]);
});
