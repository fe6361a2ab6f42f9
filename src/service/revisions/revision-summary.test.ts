import { expect, test } from "vitest";
import { tripOf } from "../../../test/plans.ts";
import { wordsFor } from "../../messages/words.ts";
import { summarise } from "./revision-summary.ts";

test("an edit that fills several days is called a plan, and one new stop is named", () => {
  const { plan } = tripOf([["A", "B"], ["C"]]);
  const patch = [...plan.stops.values()].map((after) => ({ table: "stops", id: after.id, before: null, after }));
  const summary = (entries) => summarise({ number: 2, source: { kind: "edit" }, patch: entries }, plan);
  expect(summary(patch)).toEqual({ code: "history.planned", params: { count: 2, stops: 3 } });
  expect(summary(patch.slice(0, 1)).code).toBe("history.added");
});

test("undoing an undo is a redo of the first change", async () => {
  const { say } = await wordsFor("en");
  const undo = (number) => ({ number, source: { kind: "undo" }, undoes: number - 1 });
  const revisions = [{ number: 2, source: { kind: "reset" } }, undo(3), undo(4), undo(5)];
  const earlier = new Map(revisions.map((revision) => [revision.number, revision]));
  expect(revisions.map((revision) => say(summarise(revision, tripOf([]).plan, earlier)))).toEqual([
    "Reset the trip",
    "Undid: Reset the trip",
    "Redid: Reset the trip",
    "Undid: Reset the trip",
  ]);
});

test("an import is named by where it came from, never by its format's code", async () => {
  const { say } = await wordsFor("zh-Hant");
  const summary = (format) => say(summarise({ number: 1, source: { kind: "import", format } }, tripOf([]).plan));
  expect(["result", "ics", "unheard-of"].map(summary)).toEqual(["從 AI 助理的回覆匯入", "從行事曆匯入", "從檔案匯入"]);
});
