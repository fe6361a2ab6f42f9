import { expect, test } from "vitest";
import { at, tripOf } from "../../../test/plans.ts";
import { bookedElsewhere } from "./bookings.ts";
import { severityByDay } from "./finding.ts";
import { findingsOf } from "./findings.ts";

test("a booking is found on its own date when its stop is on another day or is a candidate", () => {
  const flight = { id: "fly", kind: "travel", mode: "flight", pin: at("17:45") } as const;
  const bookings = ["fly", "idea", "lunch"].map((id) => ({
    id,
    stopId: id,
    title: id,
    start: "2027-04-06T17:45:00+09:00",
  }));
  const { plan } = tripOf([["lunch"], [flight]], { bookings }, ["idea"]);
  const findings = findingsOf(plan);
  const on = (date: string) => bookedElsewhere(plan, findings, date).map(({ params }) => params.label);
  expect(on("2027-04-06").sort()).toEqual(["fly", "idea"]);
  expect(on("2027-04-07")).toEqual([]);
  expect(severityByDay(findings).get("d2")).toBe("error");
});
