import { expect, test } from "vitest";
import { tripOf } from "../../../../test/plans.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { progressAt } from "../../../schedule/today/today.ts";
import { drawDays, extentOf, nightsAt, progressOf, withoutHomeFlights } from "./trip-shape.ts";

test("a stay's nights are counted over the whole trip, also on days without stops", () => {
  const night = { stay: "Hotel", stayPlaceId: "hotel" };
  const { plan } = tripOf([[], ["Museum"], ["Park"], []], {
    places: [{ id: "hotel", kind: "stay" }],
    days: [night, night, night, {}],
  });
  expect(nightsAt(plan, "hotel")).toBe(3);
});

test("a trip is framed without its flights out and back, unless it has nothing else", () => {
  const latitudes = { home: 51, airport: 44, palace: 43, island: 40 };
  const places = Object.entries(latitudes).map(([id, latitude]) => ({ id, kind: "activity", latitude, longitude: 7 }));
  const go = (placeId, endPlaceId, mode = "flight") => ({
    id: placeId + endPlaceId,
    kind: "travel",
    mode,
    placeId,
    endPlaceId,
  });
  const see = (id) => ({ id, placeId: id });
  const northAndSouth = (...stops) => {
    const { plan } = tripOf(stops, { places });
    const days = drawDays(
      plan,
      scheduleOf(plan).map((schedule, i) => ({ number: i + 1, schedule })),
    );
    const framed = extentOf(withoutHomeFlights(plan, days)).map(([, latitude]) => latitude);
    return [Math.max(...framed), Math.min(...framed)];
  };
  const [out, back] = [go("home", "airport"), go("island", "home")];
  expect(northAndSouth([out, see("palace")], [go("palace", "island"), see("island")], [back])).toEqual([43, 40]);
  expect(northAndSouth([out])).toEqual([51, 44]);
  expect(northAndSouth([go("home", "airport", "drive"), see("palace")])).toEqual([51, 43]);
});

test("a day in progress tells finished, current and next places apart", () => {
  const ids = ["a", "b", "c", "d"];
  const places = ids.map((id, i) => ({ id, kind: "activity", latitude: 43 + i / 1000, longitude: 7 }));
  const { plan } = tripOf([ids.map((id) => ({ id, placeId: id, duration: 60 }))], { places });
  const [schedule] = scheduleOf(plan);
  const [{ pins }] = drawDays(plan, [{ number: 1, schedule }]);
  const progress = progressAt(plan, schedule, schedule.stops[1].start + 1);
  expect(pins.map((pin) => progressOf(pin, progress))).toEqual(["done", "now", "next", undefined]);
});
