import { expect, test } from "vitest";
import { png } from "../../test/pictures.ts";
import { siteFiles } from "../pages/site.ts";
import { LOCAL_OWNER } from "../service/accounts/access.ts";
import { journeysForSite, readPagePhoto, recommendationsForSite } from "../service/publishing/pages.ts";
import { addStop, requestFor } from "../service/testing.ts";
import { derivedId } from "../trip/ids.ts";
import { ownedSite, TRIP } from "./accounts/testing.ts";

const PAGE = "/journeys/kyoto/";
const picturesIn = (text) => [...text.matchAll(/<img src="(.+?)"/g)].map(([, src]) => PAGE + src);

async function tripWithPhotos(shrine = "shrine") {
  const site = await ownedSite();
  const { context, owner } = site;
  const add = (table, record) => ({ op: "add", table, record });
  const place = (id, name) => {
    const photo = {
      file: `${id}.png`,
      author: `By ${id}`,
      license: "CC BY 4.0",
      url: "https://example.org/",
      date: "2027-01-01",
    };
    const fetched = { asked: "35,135.7", photo };
    return add("places", { id, rank: 0, name, kind: "activity", latitude: 35, longitude: 135.7, fetched });
  };
  const entry = (id) =>
    add("journal", {
      id,
      dayId: "day-1",
      time: "2027-04-06T10:00:00",
      kind: "note",
      title: "Diary",
      photo: `attachment:${id}`,
    });
  for (const id of ["chosen-01", "private-01", "ticket-01"]) {
    await owner.fetch(`${TRIP}/attachments/${id}`, { method: "PUT", body: png() });
  }
  await context.store.lookups.save([{ id: derivedId("photo", `${shrine}.png`), savedAt: "2027-01-01", bytes: png() }]);
  const edit = requestFor(
    place(shrine, "Shrine"),
    place("home", "14 Elm Street"),
    addStop("a", { placeId: shrine }),
    addStop("b", { placeId: "home" }),
    add("bookings", {
      id: "b",
      stopId: "a",
      title: "Entry",
      tickets: [{ name: "Ticket", file: "attachment:ticket-01", type: "image/png" }],
    }),
    entry("chosen-01"),
    entry("private-01"),
  );
  await owner.ok("POST", `${TRIP}/edits`, edit);
  const publish = (...refs) => {
    const photos = refs.map((photo) => ({ photo, dayId: "day-1" }));
    return owner.ok("POST", `${TRIP}/publish`, { requestId: crypto.randomUUID(), photos });
  };
  const show = async (visibility) => (await owner.ok("PUT", `${TRIP}/visibility`, { visibility })).path;
  return { ...site, publish, show };
}

test("a page shows only the chosen photos, and they follow its visibility", async () => {
  const { owner, visitor, publish, show } = await tripWithPhotos();
  const statuses = (paths) => Promise.all(paths.map(async (path) => (await visitor().fetch(path)).status));
  await publish();
  expect(picturesIn((await owner.send("GET", PAGE)).text)).toEqual([]);

  await publish("place:shrine", "attachment:chosen-01", "place:home", "attachment:ticket-01");
  const { text } = await owner.send("GET", PAGE);
  expect(text).toMatch(/By shrine.*CC BY 4.0/);
  expect(text).not.toMatch(/By home|Diary/);
  const plain = [...picturesIn(text), `${PAGE}preview.png`];
  expect(await statuses(plain)).toEqual([404, 404, 404]);

  const linked = (await visitor().send("GET", await show("link"))).text;
  const preview = /og:image" content="(https:.+?)"/.exec(linked)[1];
  const keyed = [...picturesIn(linked), preview];
  expect(await statuses([...keyed, ...plain])).toEqual([200, 200, 200, 404, 404, 404]);
  expect(linked).not.toContain('href="../../journeys/"');
  const image = Buffer.from(await (await visitor().fetch(preview)).arrayBuffer());
  expect([image.toString("latin1", 1, 4), image.readUInt32BE(16), image.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);

  await publish("attachment:chosen-01");
  expect(await statuses(keyed)).toEqual([404, 200, 200]);
  await owner.ok("DELETE", `${TRIP}/attachments/chosen-01`);
  expect(picturesIn((await owner.send("GET", PAGE)).text)).toEqual([]);
});

test("a static site holds each picture that its pages name", async () => {
  // Publishing replaces an id that is not a slug, and the choice must follow it.
  const { context, publish, show } = await tripWithPhotos("The Shrine");
  await publish("attachment:chosen-01", "place:The Shrine");
  await show("public");
  const files = await siteFiles(
    { ...(await journeysForSite(context, LOCAL_OWNER)), recommendations: [] },
    { url: "https://example.org/", readPhoto: (slug, photo) => readPagePhoto(context, slug, photo) },
  );
  const page = files.get("journeys/kyoto/index.html");
  const named = [...picturesIn(page), /og:image" content="https:..example.org(.+?)"/.exec(page)[1]];
  expect(named.map((path) => files.has(path.slice(1)))).toEqual([true, true, true]);
  expect(files.get("index.html")).toContain(`<img src=".${named[0]}"`);
  const withoutAddress = await siteFiles({ ...(await journeysForSite(context, LOCAL_OWNER)), recommendations: [] });
  expect(withoutAddress.has("journeys/kyoto/preview.png")).toBe(false);
  expect(withoutAddress.get("journeys/kyoto/index.html")).not.toContain("og:image");
});

test("a private page offers sign-in exactly as a missing one does", async () => {
  const { owner, visitor, publish } = await tripWithPhotos();
  await publish();
  const [hidden, absent] = await Promise.all([PAGE, "/journeys/nara/"].map((path) => visitor().send("GET", path)));
  expect(hidden.text).toContain(`href="/?next=${PAGE}"`);
  expect([hidden.status, hidden.text.replace("kyoto", "nara")]).toEqual([absent.status, absent.text]);
  expect((await owner.send("GET", "/journeys/nara/")).text).not.toContain("?next=");
});

test("a recommendation page has a journey's three visibilities", async () => {
  const { context, owner, visitor } = await ownedSite();
  const page = { slug: "tea", title: "Tea houses", sections: [] };
  await context.store.recommendations.save({ owner: LOCAL_OWNER.id, version: 1, requestId: "r", page });
  const show = async (visibility) =>
    (await owner.ok("PUT", "/api/recommendations/tea/visibility", { visibility })).path;
  const seenAt = async (link) => {
    const replies = await Promise.all(
      [link, "/recommendations/tea/", "/journeys/"].map((path) => visitor().send("GET", path)),
    );
    const built = await recommendationsForSite(context, LOCAL_OWNER);
    return [...replies.map(({ text }) => text.includes(page.title)), built.recommendations.length > 0];
  };
  expect(await seenAt("/recommendations/tea/?key=")).toEqual([false, false, false, false]);
  const link = await show("link");
  expect((await owner.ok("GET", "/api/recommendations")).links.tea).toEqual({ visibility: "link", path: link });
  expect(await seenAt(link)).toEqual([true, false, false, false]);
  await show("public");
  expect(await seenAt(link)).toEqual([true, true, true, true]);
  await show("private");
  expect(await seenAt(link)).toEqual([false, false, false, false]);
});
