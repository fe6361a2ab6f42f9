import { expect, test } from "vitest";
import { jpeg, pdf, png, WHERE, webp } from "../../../test/pictures.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { contextWithTrip } from "../../service/testing.ts";
import { deleteTrip, duplicateTrip, purgeTrip } from "../../service/trips/trips.ts";
import { LIMITS } from "../../trip/limits.ts";
import { createApp } from "../app.ts";

const FILE = "/api/trips/kyoto/attachments/ticket-01";

async function serve() {
  const context = await contextWithTrip();
  const app = createApp(context, { log: console.error });
  const put = (body: BodyInit) => app.request(FILE, { method: "PUT", body, headers: { "content-type": "image/png" } });
  const read = async (path = FILE) => Buffer.from(await (await app.request(path)).arrayBuffer());
  return { context, app, put, read };
}

test("the largest file comes back whole, under its real type, and keeps its id", async () => {
  const { app, put, read } = await serve();
  const file = pdf(LIMITS.attachmentBytes);
  expect(await (await put(file)).json()).toEqual({ type: "application/pdf", size: file.length });
  expect(await (await put(png())).json()).toMatchObject({ type: "application/pdf" });
  expect((await read()).equals(file)).toBe(true);
  const { headers } = await app.request(FILE);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.get("content-security-policy")).not.toContain("script-src");
  expect((await app.request(FILE, { headers: { "if-none-match": `${headers.get("etag")}` } })).status).toBe(304);
});

test.each([png, webp])("a picture is stored without where it was taken (%#)", async (picture) => {
  const { app, put, read } = await serve();
  await put(picture(WHERE));
  expect(await read()).toEqual(picture());
  expect((await app.request(FILE)).headers.get("content-security-policy")).toContain("sandbox");
});

test("a JPEG keeps only its picture and which way is up", async () => {
  const { put, read } = await serve();
  await put(jpeg(WHERE));
  const kept = await read();
  expect(kept.subarray(2, 38).toString("hex")).toContain("01120003000000010006");
  expect(kept.subarray(38)).toEqual(jpeg().subarray(2));
});

test.each([
  ["a page", "<html><p>Ticket</p></html>", 422],
  ["a drawing", '<svg xmlns="http://www.w3.org/2000/svg"/>', 422],
  ["nothing", "", 422],
  ["half a PNG", png().subarray(0, 40), 422],
  ["half a JPEG", jpeg().subarray(0, 15), 422],
  ["half a PDF", pdf().subarray(0, 50), 422],
  ["a byte too many", pdf(LIMITS.attachmentBytes + 1), 413],
])("%s is refused", async (_what, body, status) => {
  const { app, put } = await serve();
  expect((await put(body)).status).toBe(status);
  expect((await app.request(FILE)).status).toBe(404);
});

test("a file is not for agents, goes with a copy of its trip, and can be erased or purged", async () => {
  const { app, context, put, read } = await serve();
  await put(png());
  const asAgent = createApp(context, { log: console.error, actor: { ...LOCAL_OWNER, kind: "agent" } });
  expect((await asAgent.request(FILE)).status).toBe(404);
  const copy = await duplicateTrip(context, LOCAL_OWNER, "kyoto", "Again");
  await app.request(FILE, { method: "DELETE" });
  expect((await app.request(FILE)).status).toBe(404);
  expect(await read(FILE.replace("kyoto", copy.slug))).toEqual(png());
  await deleteTrip(context, LOCAL_OWNER, copy.slug);
  await purgeTrip(context, LOCAL_OWNER, copy.slug);
  expect(await context.store.attachments.find(copy.id, "ticket-01")).toBeUndefined();
});
