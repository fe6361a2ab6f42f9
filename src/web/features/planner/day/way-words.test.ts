import { expect, test } from "vitest";
import { at, place, tripOf, words } from "../../../../../test/plans.ts";
import { scheduleOf } from "../../../../schedule/timing/schedule.ts";
import { ruleId } from "../../../../trip/queries.ts";
import { approachText } from "./way-words.ts";

const cost = { minutes: 75, mode: "train", confidence: "rough" };
const rules = [{ id: ruleId("places", "kix", "museum"), scope: "places", a: "kix", b: "museum", cost }];
const flight = (id, pin, fields) => ({ id, kind: "travel", mode: "flight", pin: at(pin), ...fields });

function lines(stops) {
  const { plan } = tripOf([stops], { places: ["museum", "kix", "hnd"].map((id) => place(id)), rules });
  return scheduleOf(plan)[0].stops.map((timed) => approachText(words, timed));
}

test("a departure says when to leave and when to be there, and a connection its layover", () => {
  const stops = [
    { id: "museum", placeId: "museum" },
    "lunch",
    flight("first", "16:55", { placeId: "kix", endPlaceId: "hnd" }),
    flight("second", "19:55", { placeId: "hnd" }),
  ];
  expect(lines(stops)).toEqual([
    "",
    "On the way",
    "about 1 h 15 by train · leave by 13:40 · be there by 14:55",
    "2 h layover",
  ]);
});

test("a flight that opens the trip still says when to be there", () => {
  expect(lines([flight("out", "10:40")])).toEqual(["Be there by 08:40"]);
});

test("the way on from a landing says when it can begin", () => {
  const stops = [flight("in", "10:00", { endPlaceId: "kix" }), { id: "museum", placeId: "museum" }];
  expect(lines(stops)[1]).toBe("Out by about 11:45 · about 1 h 15 by train");
});
