import { expect, test } from "vitest";
import { at, place, tripOf } from "../../../test/plans.ts";
import { NO_STAY } from "../travelpages/schema.ts";
import { write } from "./write-draft.ts";

test("a draft names a stay that only a background stop records", () => {
  const hotel = { id: "hotel", kind: "stay", placeId: "Inn", background: true, pin: at("15:00"), duration: 44 * 60 };
  const { days } = write(tripOf([[hotel], [], []], { places: [place("Inn")] }), { now: 0, revision: 1, slug: "trip" });
  expect(days).toMatchObject([{ stay: "Inn" }, { stay: "Inn" }, { stay: NO_STAY }]);
});
