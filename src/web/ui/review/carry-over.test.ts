import { expect, test } from "vitest";
import { carryOver } from "./carry-over.ts";

const change = (id, more = {}) => ({ id, needs: [], flags: [], seen: "first", ...more });

test("ticks and unticks stay on the changes that are as they were", () => {
  const changes = [change("kept"), change("declined"), change("deletion", { flags: ["deletes"] })];
  expect(carryOver(changes, new Set(["kept", "deletion"]), changes)).toEqual({
    selected: new Set(["kept", "deletion"]),
    revised: new Set(),
  });
});

test("a change that now conflicts loses its tick, with what needs it", () => {
  const old = [change("start"), change("end", { needs: ["start"] }), change("title")];
  const fresh = [change("start", { seen: "second", flags: ["conflict"] }), old[1], change("title", { seen: "second" })];
  expect(carryOver(old, new Set(["start", "end", "title"]), fresh)).toEqual({
    selected: new Set(["title"]),
    revised: new Set(["start", "title"]),
  });
});

test("a change that has appeared is pointed out, and one that has gone is forgotten", () => {
  expect(carryOver([change("gone")], new Set(["gone"]), [change("new")])).toEqual({
    selected: new Set(),
    revised: new Set(["new"]),
  });
});
