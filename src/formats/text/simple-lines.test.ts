import { expect, test } from "vitest";
import { parseText } from "./markdown.ts";

test.each([
  "## Day 1: **Rome**",
  "  - **9:00** Forum and [Palatine](https://example.org/a_b?c=1&d=2)",
  "3. **[Pantheon](https://example.org)** – free",
  "+ Bread & wine",
  "**Morning**",
  "- ![A view](https://example.org/a.png)",
  "- 2 ** 3 ** 4",
])("a line reads the same with and without the parser: %s", (line) => {
  // A deletion anywhere sends the whole text to the parser.
  expect(parseText(["Trip", "", line]).lines[1]).toEqual(parseText(["Trip ~~x~~", "", line]).lines[1]);
});
