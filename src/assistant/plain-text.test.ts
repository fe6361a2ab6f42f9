import { expect, test } from "vitest";
import { withoutMarkdown } from "./plain-text.ts";

test.each([
  ["About **35 minutes** by *bus* `205`.", "About 35 minutes by bus 205."],
  ["## Tuesday\n\n- __Zoo__\n- Lunch\n\n1. Go", "Tuesday\n\n- Zoo\n- Lunch\n\n1. Go"],
  ["See [the zoo](https://example.com/a_b_c).", "See the zoo (https://example.com/a_b_c)."],
  ["大約**「35 分鐘」**左右", "大約「35 分鐘」左右"],
  ["2 * 3 * 4 at snake_case_inn <b>\n![](/a.png)", "2 * 3 * 4 at snake_case_inn <b>\n![](/a.png)"],
  ["", ""],
])("%j reads as text", (reply, text) => expect(withoutMarkdown(reply)).toBe(text));
