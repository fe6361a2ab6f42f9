import { expect, test } from "vitest";
import { edited, place, tripOf } from "../../test/plans.ts";
import { create, moveTo } from "../trip/edits/basic.ts";
import { hasUnpublishedChanges } from "./public-view.ts";
import { previewPublication } from "./publication.ts";
import { pageChanges, withPageChanges } from "./recommendation-changes.ts";
import { addToPool, itemsOf } from "./recommendations.ts";

const pills = (...labels: string[]) => labels.map((label) => ({ label }));
const stop = (id: string, fields = {}) =>
  create("stops", { id, rank: 0, title: id, kind: "activity", duration: 60, ...fields }, "end");

function published() {
  const days = [{ pills: pills("二条城：桜見物", "A slow morning", "Bar") }, { pills: pills("Hōnen-in") }];
  const trip = tripOf([["二条城", "Bar", "Laundry"], ["Honen-in"], ["Ferry"]], { days });
  return { ...trip, published: trip.plan };
}

test("a changed day keeps the wording that still fits, loses what does not, and is offered its new stops", () => {
  const before = published();
  const trip = edited(before, moveTo(before.plan, ["Bar"], "d2", 0), stop("Barbecue", { dayId: "d1" }));
  expect(previewPublication(trip).days.map(({ number, stale, suggested }) => [number, stale, suggested])).toEqual([
    [1, ["Bar"], pills("二条城：桜見物", "A slow morning", "Barbecue")],
    [2, [], pills("Bar", "Hōnen-in")],
  ]);
  expect(hasUnpublishedChanges(trip)).toBe(true);
});

test("a candidate leaves the page as it is, and only a custom place in use is promoted", () => {
  const places = ["cafe", "maybe"].map((id) => create("places", place(id)));
  const trip = edited(published(), places, stop("idea", { placeId: "maybe" }));
  expect([hasUnpublishedChanges(trip), previewPublication(trip)]).toEqual([
    false,
    { days: [], others: [], promoted: [] },
  ]);
  expect(previewPublication(edited(trip, stop("Coffee", { dayId: "d3", placeId: "cafe" }))).promoted).toEqual([
    place("cafe"),
  ]);
});

test("any choice of a packet's changes makes exactly those", () => {
  const section = (title: string, ...items: string[]) => ({
    title,
    items: items.map((why) => ({ name: why[0], why })),
  });
  const old = { slug: "s", title: "Old", sections: [section("East", "a", "b", "c"), section("West", "d")] };
  const next = { slug: "s", title: "New", sections: [section("East", "c", "a2", "e"), section("North", "f")] };
  const changes = pageChanges(old, next);
  expect(changes.map(({ action, selected }) => `${action} ${selected}`).sort()).toEqual([
    "add true",
    "add true",
    "delete false",
    "delete false",
    "update true",
    "update true",
  ]);
  for (let bits = 0; bits < 2 ** changes.length; bits++) {
    const chosen = new Set(changes.filter((_, i) => bits & (1 << i)).map(({ id }) => id));
    const page = withPageChanges(old, next, chosen);
    const left = pageChanges(page, next).flatMap(({ id }) => (id === "page" ? [] : id));
    expect(left.sort()).toEqual(changes.flatMap(({ id }) => (chosen.has(id) || id === "page" ? [] : id)).sort());
    expect(page.title).toBe(chosen.has("page") ? "New" : "Old");
    if (chosen.size === changes.length) expect(page).toEqual(next);
    if (chosen.size === 0) expect(itemsOf(page)).toEqual(itemsOf(old));
  }
});

test("an item joins a place of its name without overwriting it, and only once", () => {
  const names = { official: "official", community: "first-hand", tradeoff: "Trade-off", doubt: "To confirm" };
  const evidence = [{ label: "Hours", url: "https://example.org", kind: "official" as const }];
  const item = { name: "GARDEN", why: "Moss.", lat: 1, lng: 2, address: "Theirs", evidence };
  const before = tripOf([], { places: [place("Garden", { address: "Mine", notes: "Go early." })] });
  const { plan } = edited(before, addToPool(before.plan, item, "new", names));
  const facts = [{ name: "Hours · official", value: "https://example.org" }];
  expect([...plan.places.values()]).toEqual([
    place("Garden", { address: "Mine", notes: "Go early.\n\nMoss.", latitude: 1, longitude: 2, facts }),
  ]);
  expect(addToPool(plan, item, "new", names)).toEqual([]);
});
