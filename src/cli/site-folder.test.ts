import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { refusalOf } from "../../test/plans.ts";
import { writeSite } from "./site-folder.ts";

function folder() {
  const top = mkdtempSync(join(tmpdir(), "wendbook-"));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const out = join(top, "site");
  const put = (path: string, text = "mine") => {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
  };
  return { out, put, read: (path: string) => readFileSync(join(out, path), "utf8") };
}

const pageOf = (slug: string) => `journeys/${slug}/index.html`;
const siteOf = (...slugs: string[]) => new Map(["index.html", ...slugs.map(pageOf)].map((path) => [path, "ours"]));

test("a build removes the pages that it wrote and no longer has, and nothing else", () => {
  const { out, put, read } = folder();
  put("index.html");
  writeSite(out, siteOf("a", "b", "c"));
  const mine = ["journeys/b/photo.jpg", pageOf("c"), pageOf("d"), "CNAME"];
  for (const path of mine) put(path);
  expect(writeSite(out, siteOf())).toEqual({ removed: [pageOf("a"), pageOf("b")], kept: [pageOf("c")] });
  expect([...mine, "index.html"].map(read)).toEqual(Array(5).fill("mine"));
  expect(readdirSync(join(out, "journeys"))).toEqual(["b", "c", "d"]);
});

test("a file in the way stops the build before it writes anything", async () => {
  const { out, put } = folder();
  put(pageOf("a"));
  expect(Object.keys((await refusalOf(() => writeSite(out, siteOf("b", "a")))).problems)).toEqual([pageOf("a")]);
  expect(readdirSync(out, { recursive: true })).toHaveLength(3);
});

test("a list that names a file outside the site is not believed", () => {
  const { out, put, read } = folder();
  writeSite(out, siteOf());
  put("../other.html", "ours");
  put(".wendbook-site.json", read(".wendbook-site.json").replace("index.html", "../other.html"));
  expect([writeSite(out, siteOf()).removed, read("../other.html")]).toEqual([[], "ours"]);
});
