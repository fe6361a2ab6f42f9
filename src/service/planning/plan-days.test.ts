import { expect, test } from "vitest";
import { mockService } from "../../../test/mock-service.ts";
import { place, refusalOf } from "../../../test/plans.ts";
import { osrm } from "../../providers/osrm.ts";
import { ownStopTitles } from "../../schedule/optimise/plan/options.ts";
import { create } from "../../trip/edits/basic.ts";
import { LOCAL_OWNER } from "../accounts/access.ts";
import { editTrip } from "../revisions/edits.ts";
import { contextWithTrip, requestFor } from "../testing.ts";
import { reviewDays, routedTable } from "./plan-days.ts";

const titles = ownStopTitles(String);

async function tripWith(count, answer) {
  const context = await contextWithTrip();
  const save = (...numbers) => {
    const places = numbers.map((i) => place(`p${i}`, { latitude: 35 + i / 1000, longitude: 135.7 }));
    return editTrip(context, LOCAL_OWNER, "kyoto", requestFor(...places.map((one) => create("places", one))));
  };
  await save(...Array(count).keys());
  const { url, requests } = await mockService(answer);
  context.providers = { routers: osrm({ foot: url }) };
  const table = () => routedTable(context, LOCAL_OWNER, "kyoto");
  const plan = async (request = {}) => (await reviewDays(context, LOCAL_OWNER, "kyoto", { titles, ...request })).review;
  return { context, save, requests, table, plan };
}

/** Ten minutes between any two points. The third is far from any road. */
function osrmTable({ pathname }) {
  const points = pathname.split(";");
  const sources = points.map((_, i) => ({ distance: i === 2 ? 5_000 : 0 }));
  return { code: "Ok", sources, durations: points.map(() => points.map(() => 600)) };
}

test("one table of at most 100 places is asked for, and another not within the minute", async () => {
  const { save, requests, table } = await tripWith(99, osrmTable);
  const { mode, minutes } = await table();
  expect([mode, minutes[0].slice(1, 4)]).toEqual(["walk", [10, null, 10]]);
  expect(await table()).toBeDefined();
  await save(100, 101);
  expect(await table()).toBeUndefined();
  expect(requests).toHaveLength(1);
  expect((await (await tripWith(120, osrmTable)).table()).placeIds).toHaveLength(100);
});

test.each([
  [429, "<html>Too many requests</html>"],
  [400, '{"code":"TooBig"}'],
  [200, '{"code":"InvalidOptions"}'],
  [200, '{"code":"Ok","sources":[{}],"durations":[[0,1]]}'],
])("a router that answers %i %s costs only its table", async (status, body) => {
  const { plan, requests } = await tripWith(3, (_, response) => void response.writeHead(status).end(body));
  expect(await plan()).toMatchObject({ leftOut: [], changes: expect.arrayContaining([expect.anything()]) });
  expect(requests).toHaveLength(1);
});

test("only the chosen days are filled, and by default none that has begun", async () => {
  const { context, plan } = await tripWith(6, osrmTable);
  const filled = async (request) => (await plan(request)).changes.map(({ subject }) => subject.id);
  expect(await filled({ to: "2027-04-06" })).toEqual(["day-1"]);
  context.now = () => Date.UTC(2027, 3, 6, 3);
  expect(await filled({})).toEqual(["day-2"]);
  const bad = [{ from: "April" }, { from: "2027-05-01" }, { freedStopIds: ["gone"] }];
  const codes = await Promise.all(bad.map(async (request) => (await refusalOf(() => plan(request))).code));
  expect(codes).toEqual(["error.plan-date", "error.plan-no-days", "error.plan-no-stop"]);
});
