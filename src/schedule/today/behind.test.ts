import { expect, test } from "vitest";
import { at, tripOf } from "../../../test/plans.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { arrivalLeavingAt, causesOfDelay, delayAt } from "./behind.ts";
import { retimeAfter } from "./running-late.ts";
import { progressAt } from "./today.ts";

const tokyo = (time: string) => Date.parse(`2027-04-06T${time}+09:00`);

function flightAfterLunch(lunch: string) {
  const flight = { id: "fly", kind: "travel", mode: "flight", pin: at("17:45") } as const;
  const legs = [{ id: "train", fromId: "lunch", toId: "fly", minutes: 75 }];
  const { plan } = tripOf([[{ id: "lunch", pin: at(lunch) }, flight]], { legs });
  return { plan, schedule: scheduleOf(plan)[0] };
}

/** For each cause on offer, the minutes that would be left before the flight. */
function spare(lunch: string, time: string, minutes: number) {
  const { plan, schedule } = flightAfterLunch(lunch);
  const now = tokyo(time);
  return causesOfDelay(schedule, progressAt(plan, schedule, now), now).map((cause) => {
    const [risk] = retimeAfter(plan, schedule, delayAt(cause, minutes, now)).risks;
    return `${cause.kind} ${risk.margin - risk.minutes}`;
  });
}

test("after the time to leave, a delay counts from the clock", () => {
  expect(spare("12:00", "14:00", 15)).toEqual(["arrive 105"]);
  expect(spare("12:00", "16:00", 0)).toEqual(["leave 30", "arrive 105"]);
  expect(spare("12:00", "16:45", 15)).toEqual(["leave -30", "arrive 60"]);
});

test("a margin that the plan was already short of is not counted twice", () => {
  expect(spare("14:00", "16:00", 5)[0]).toBe("leave 25");
});

test("leaving now gives the arrival, and how much of the margin is lost", () => {
  const [, flight] = flightAfterLunch("12:00").schedule.stops;
  expect(arrivalLeavingAt(flight, tokyo("14:30"))).toMatchObject({ at: { clock: at("15:45") }, short: 0 });
  expect(arrivalLeavingAt(flight, tokyo("14:45"))).toMatchObject({ at: { clock: at("16:00") }, short: 15 });
});
