import { expect, test } from "vitest";
import { withConnection } from "../connection.ts";
import { migrate } from "../migrations.ts";
import { recommendationsStore } from "../recommendations.ts";
import { sqlite } from "../sqlite.ts";
import { narrowPages } from "./pages.ts";

const PUBLIC = { visibility: "public" };

function withPages(accessBySlug, use) {
  const driver = sqlite(":memory:");
  return withConnection(driver.dialect, async (db) => {
    await migrate(db, driver);
    const store = recommendationsStore(db);
    for (const [slug, access] of Object.entries(accessBySlug)) {
      await store.save({ owner: "local", version: 1, requestId: slug, page: { slug } });
      await store.setAccess(slug, access);
    }
    await use(db, store);
  });
}

test("a restored recommendation page is open to no more people than in either database", () =>
  withPages({ closed: undefined, kept: PUBLIC, opened: PUBLIC }, (live) =>
    withPages({ closed: PUBLIC, erased: PUBLIC, kept: PUBLIC, opened: undefined }, async (staged, store) => {
      expect((await narrowPages(live, staged, true)).narrowed.sort()).toEqual(["closed", "erased", "opened"]);
      expect((await store.list("", { andPublic: true })).map(({ page }) => page.slug)).toEqual(["kept"]);
    }),
  ));
