import { expect, test } from "vitest";
import { attachmentIdsIn } from "./attachments.ts";

test("attachments are found at any depth, once each, and only where a whole field names one", () => {
  const edit = {
    tickets: [{ file: "attachment:ticket-01" }, { file: "attachment:ticket-01" }],
    photos: ["attachment:photo_001", "attachment:photo_002"],
    notes: ["see attachment:ticket-02", "attachment:ticket-03 is lost", '"attachment:ticket-04"', "attachment:short"],
  };
  expect(attachmentIdsIn(edit)).toEqual(["ticket-01", "photo_001", "photo_002"]);
  expect(attachmentIdsIn({})).toEqual([]);
});
