import { expect, test } from "vitest";
import type { Review } from "../../review/review.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../../service/testing.ts";
import { createApp } from "../app.ts";
import { contentDisposition } from "../headers.ts";

async function serve() {
  const context = await contextWithTrip();
  await editTrip(context, LOCAL_OWNER, "kyoto", requestFor(addStop("Temple")));
  const app = createApp(context, { log: console.error });
  const post = async (path: string, body: unknown) => {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await app.request(path, init);
    return { status: response.status, body: await response.json() };
  };
  const download = await app.request("/api/trips/kyoto/export?format=tpnote");
  const { plan, items } = await download.json();
  const change = { entity: "stop", entityID: items[0].id, action: "update", field: "name", value: "Shrine" };
  const text = JSON.stringify({ version: 2, planID: plan.id, summary: "A rename", changes: [change] });
  return { app, post, download, text };
}

const accepting = (text: string, { changes }: Review) => ({
  text,
  requestId: "import",
  accept: changes.map(({ id, seen }) => ({ id, seen })),
});

test("a trip is downloaded, and the changes that come back are reviewed and applied once", async () => {
  const { post, download, text } = await serve();
  expect(download.headers.get("content-disposition")).toContain('attachment; filename="kyoto.tpnote"');
  const review = await post("/api/reviews", { text });
  expect(review.body).toMatchObject({ revision: 2, changes: [{ selected: true }] });
  const applied = await post("/api/imports", accepting(text, review.body));
  expect(applied).toMatchObject({ status: 200, body: { slug: "kyoto", newest: 3 } });
  expect(await post("/api/imports", accepting(text, review.body))).toEqual(applied);
});

test("a review that has changed since it was seen gets 409", async () => {
  const { post, text } = await serve();
  const review = await post("/api/reviews", { text });
  await post("/api/trips/kyoto/edits", requestFor(setStop("Temple", { title: "Garden" })));
  expect(await post("/api/imports", accepting(text, review.body))).toMatchObject({
    status: 409,
    body: { error: { code: "review-changed" } },
  });
});

test("a broken document and an unknown format are refused in words", async () => {
  const { app, post, text } = await serve();
  const { status, body } = await post("/api/reviews", { text: text.slice(0, 60) });
  expect([status, body.error.problems[0].message]).toEqual([422, expect.stringContaining("ends early")]);
  expect((await app.request("/api/trips/kyoto/export?format=pdf")).status).toBe(422);
});

test("any file name makes one well-formed header", () => {
  expect(contentDisposition('../京都 "x"\r\nSet-Cookie: a;\ud800\'.tpnote')).toBe(
    'attachment; filename=".._____x___Set-Cookie__a___.tpnote"; ' +
      "filename*=UTF-8''.._%E4%BA%AC%E9%83%BD%20_x___Set-Cookie_%20a%3B_%27.tpnote",
  );
});
