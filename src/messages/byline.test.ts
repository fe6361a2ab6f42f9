import { expect, test } from "vitest";
import { ASSISTANT_NAME } from "../trip/engine/revision.ts";
import { bylineOf } from "./byline.ts";
import { wordsFor } from "./words.ts";

test("the assistant's name is translated, and another agent's is kept", async () => {
  const words = await wordsFor("zh-Hant");
  const byline = (name) => bylineOf(words, { author: { kind: "agent", name }, filedAt: "2027-04-06T00:00:00Z" });
  expect(byline(ASSISTANT_NAME)).toMatch(/^Wendbook 助理/);
  expect(byline("Scout")).toMatch(/^Scout（AI 助理）/);
});
