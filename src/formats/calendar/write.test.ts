import { expect, test } from "vitest";
import { at, place, tripOf } from "../../../test/plans.ts";
import { write } from "./write.ts";

test("a stay made of several stops keeps the alarm of each, at its own time", () => {
  const night = (id) => ({ id, kind: "stay", placeId: "Inn", background: true, pin: at("15:00"), duration: 1200 });
  const reminders = ["a", "b"].map((id) => ({ id, stopId: id, minutesBefore: 60 }));
  const trip = tripOf([[night("a")], [night("b")], []], { places: [place("Inn")], reminders });
  expect(write(trip, { now: 0, revision: 1, slug: "trip" }).match(/^(DTSTART;VALUE|TRIGGER).*/gm)).toEqual([
    "DTSTART;VALUE=DATE:20270406",
    `TRIGGER:PT${14 * 60}M`,
    `TRIGGER:PT${38 * 60}M`,
  ]);
});
