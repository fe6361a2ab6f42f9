import { expect, test } from "vitest";
import { mockService, photonFeature } from "../test/mock-service.ts";
import { openLisbon, savedPlan } from "./places-trip.ts";
import { button, status } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const sight = (osm_id: number, name: string, osm_value: string, latitude: number) =>
  photonFeature(latitude, -9.1335, { name, osm_type: "N", osm_id, osm_key: "tourism", osm_value });

test("a nearby sight is saved or scheduled with one press, and one that is already saved is marked", async () => {
  const features = [
    sight(1, "Santa Luzia", "viewpoint", 38.712),
    sight(2, "Aljube", "museum", 38.711),
    sight(3, "Sé", "attraction", 38.71),
  ];
  const photon = await mockService(() => ({ features }));
  const { app, page } = await openLisbon({}, { photon: photon.url });
  await button(page, "Explore nearby").click();
  const explore = page.getByRole("dialog", { name: /^Explore/ });
  await explore.getByRole("button", { name: "Sé is saved" }).waitFor();
  await explore.getByRole("button", { name: /^Santa Luzia Viewpoint · 20 min · .* away .*adds \d+ min/ }).waitFor();
  await expectAccessible(page);

  await explore.getByRole("button", { name: "Save Aljube for later" }).click();
  await explore.getByRole("button", { name: "Add Santa Luzia to this day" }).click();
  await explore.getByRole("button", { name: "Santa Luzia is on this day" }).waitFor();
  await page.keyboard.press("Escape");
  await status(page, "Saved");
  const { places, stops } = await savedPlan(app);
  expect(places.map(({ name }) => name).sort()).toEqual(["Aljube", "Castle", "Market", "Porto", "Santa Luzia", "Sé"]);
  expect(stops.find(({ title }) => title === "Santa Luzia")).toMatchObject({ dayId: "day-1", duration: 20 });
});
