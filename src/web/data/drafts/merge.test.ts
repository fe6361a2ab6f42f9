import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeDraft } from "./merge.ts";

test("a draft keeps every typed field, takes every other from what is saved, and names what it would replace", () => {
  const fields = ["title", "details", "pin"];
  const value = fc.constantFrom("a", "b", "c");
  const record = fc.record({ title: value, details: value, pin: value }, { requiredKeys: [] });
  const law = fc.property(record, record, record, (base, typed, saved) => {
    const overwritten = [];
    const { stop } = mergeDraft({ stop: base }, { stop: typed }, { stop: saved }, overwritten);
    for (const field of fields) expect(stop[field]).toBe(typed[field] === base[field] ? saved[field] : typed[field]);
    const clashes = fields.filter((field) => new Set([base[field], typed[field], saved[field]]).size === 3);
    expect(overwritten.sort()).toEqual(clashes.map((field) => saved[field]).sort());
  });
  fc.assert(law, { seed: 13, numRuns: 500 });
});

test("records in a list merge one by one", () => {
  const base = [{ id: "a", title: "Ferry", code: "1" }, { id: "b" }, { id: "c" }];
  const typed = [{ id: "a", title: "Night ferry", code: "1" }, { id: "c" }, { id: "mine" }];
  const saved = [{ id: "a", title: "Ferry", code: "2" }, { id: "b" }, { id: "theirs" }];
  const merged = [{ id: "a", title: "Night ferry", code: "2" }, { id: "mine" }, { id: "theirs" }];
  expect(mergeDraft(base, typed, saved, [])).toEqual(merged);
});

test("a field that was cleared is still named, so that saving clears it", () => {
  expect(mergeDraft({ pin: 600 }, {}, { pin: 600 }, [])).toStrictEqual({ pin: undefined });
});
