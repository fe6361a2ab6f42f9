import { expect, test } from "vitest";
import { dialLink } from "./dial-link.ts";

test.each([
  ["15", "tel:15"],
  ["１１９", "tel:119"],
  ["#9110", "tel:%239110"],
  ["911 (24 hours)", "tel:911"],
  ["112 or 999", "tel:112"],
  ["Call (435) 555-0120 ext. 4", "tel:4355550120"],
  ["+44 (0)20 7946 0000", "tel:+442079460000"],
  ["1-800-555-HELP", "tel:18005554357"],
  ["On the back of the card", undefined],
])("%s dials %s", (written, link) => expect(dialLink(written)).toBe(link));
