import { expect, test } from "vitest";
import { tripOf } from "../../../../test/plans.ts";
import { nightsAt } from "./trip-shape.ts";

test("a stay's nights are counted over the whole trip, also on days without stops", () => {
  const night = { stay: "Hotel", stayPlaceId: "hotel" };
  const { plan } = tripOf([[], ["Museum"], ["Park"], []], {
    places: [{ id: "hotel", kind: "stay" }],
    days: [night, night, night, {}],
  });
  expect(nightsAt(plan, "hotel")).toBe(3);
});
