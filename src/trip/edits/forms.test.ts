import { describe, expect, test } from "vitest";
import { asked, edited, tripOf } from "../../../test/plans.ts";
import { save } from "./basic.ts";
import { clearTypedTravel, saveLeg, unusedLegsFrom } from "./legs.ts";

test("a form's empty rows are dropped, and its text is kept as typed", () => {
  const trip = tripOf([[]], { days: [{ uncertainties: [""] }] });
  const seen = trip.plan.days.get("d1");
  const revised = { ...seen, narrative: [" Rain. ", ""], links: [{ label: "", url: "" }] };
  expect(edited(trip, save("days", seen, revised)).plan.days.get("d1")).toEqual({ ...seen, narrative: [" Rain. "] });
});

describe("a leg", () => {
  const ends = { id: "l", fromId: "a", toId: "b" };
  const tripWith = (leg) => tripOf([["a", "b", "c"]], { legs: [leg] });

  test("that says nothing is not kept", () => {
    const leg = { ...ends, minutes: 0 };
    expect(saveLeg(undefined, { ...ends, booked: false })).toEqual([]);
    expect(edited(tripOf([["a", "b"]]), saveLeg(undefined, leg)).plan.legs.get("l")).toEqual(leg);
    expect(edited(tripWith(leg), saveLeg(leg, { ...leg, minutes: undefined })).plan.legs.size).toBe(0);
  });

  test("returns to the matrix with its costs, and asks first only if it is booked", () => {
    const costs = [{ item: "Toll", amount: "4" }];
    const leg = { ...ends, minutes: 12, mode: "car", costs };
    expect(asked(tripWith(leg), clearTypedTravel(leg))).toEqual([]);
    expect(edited(tripWith(leg), clearTypedTravel(leg)).plan.legs.get("l")).toEqual({ ...ends, costs });
    const booked = { ...ends, booked: true, costs };
    expect(asked(tripWith(booked), clearTypedTravel(booked))).toEqual(["Removes the booked leg a → b"]);
  });

  test("is idle while its stops are apart", () => {
    const idle = ({ plan }) => unusedLegsFrom(plan, plan.stops.get("a")).length;
    expect([tripWith(ends), tripWith({ ...ends, toId: "c" })].map(idle)).toEqual([0, 1]);
  });
});
