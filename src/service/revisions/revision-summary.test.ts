import { expect, test } from "vitest";
import { tripOf } from "../../../test/plans.ts";
import { summarise } from "./revision-summary.ts";

test("an edit that fills several days is called a plan, and one new stop is named", () => {
  const { plan } = tripOf([["A", "B"], ["C"]]);
  const patch = [...plan.stops.values()].map((after) => ({ table: "stops", id: after.id, before: null, after }));
  const summary = (entries) => summarise({ number: 2, source: { kind: "edit" }, patch: entries }, plan);
  expect(summary(patch)).toEqual({ code: "history.planned", params: { count: 2, stops: 3 } });
  expect(summary(patch.slice(0, 1)).code).toBe("history.added");
});
