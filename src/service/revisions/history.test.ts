import { expect, test } from "vitest";
import { wordsFor } from "../../messages/words.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../testing.ts";
import { editTrip, undoLast } from "./edits.ts";
import { historyOf } from "./history.ts";

test("each revision is told by what it did, a page at a time", async () => {
  const context = await contextWithTrip();
  const edits: Operation[][] = [
    [
      { op: "add", table: "places", record: { id: "p", rank: 0, name: "Pond", kind: "activity" } },
      addStop("Walk", { placeId: "p" }),
    ],
    [setStop("Walk", { title: "Stroll" })],
    [setStop("Walk", { pin: 600 })],
    [{ op: "move", ids: ["Walk"], dayId: "day-2", position: "end" }],
    [setStop("Walk", { details: "Slowly" })],
    [{ op: "remove", table: "places", id: "p" }],
  ];
  for (const operations of edits) {
    await editTrip(context, me, "kyoto", { ...requestFor(...operations), confirmed: ["impact.deletes:places:p"] });
  }
  await undoLast(context, me, "kyoto", { requestId: "undo" });

  const { say } = await wordsFor("en");
  const { entries, next } = await historyOf(context, me, "kyoto");
  expect(next).toBeNull();
  expect(entries.map(({ summary }) => say(summary)).reverse()).toEqual([
    "Started the trip",
    "Added the stop “Walk”, with one more change",
    "Renamed “Walk” to “Stroll”",
    "Changed the time of “Stroll”",
    "Moved the stop “Stroll”",
    "Edited the stop “Stroll”",
    "Deleted the place “Pond”, with one more change",
    "Undid: Deleted the place “Pond”, with one more change",
  ]);
  const [onItsOwnPage] = (await historyOf(context, me, "kyoto", { limit: 1 })).entries;
  expect(onItsOwnPage.summary).toEqual(entries[0].summary);
  expect(await historyOf(context, me, "kyoto", { before: 8, limit: 2 })).toMatchObject({
    newest: 8,
    entries: [
      { number: 7, undone: true },
      { number: 6, undone: false },
    ],
    next: 6,
  });
});
