import { expect, test } from "vitest";
import { maskerFor, secretsIn } from "./secrets.ts";

const masked = (booking, text) =>
  maskerFor(secretsIn("bookings", { id: "b", title: "", ...booking }))(text, (quote) => `<${quote}>`);

test.each([
  [{ confirmation: "HMXKQWPZRT" }, "Code <hmxkqwpzrt>, or <HMXKQ WPZRT>."],
  [{ confirmation: "qwertyu" }, "代號<QWERTYU>。"],
  [{ confirmation: "HX48213Q" }, "ref<hx-48213-q> <ＨＸ４８２１３Ｑ> ?id%3D<HX48213Q>"],
  [{ confirmation: "Ref 4471.220.918, PIN 7731" }, "<4471220918> and <7731>"],
  [{ phone: "+81 75-123-4567" }, "<+81751234567>, <(075) 123 4567> or <75.123.4567>"],
  [{ phone: "020 7946 0018 / 07700 900123" }, "+44 <20 7946 0018> or <07700900123>"],
  [{ email: "Desk <desk@example.org>" }, "<DESK@Example.org> <desk%40example.org>"],
  [{ notes: "Driver phone: +44 7700 900123 (24 hours)\n2 bags" }, "Ring <07700 900123>."],
  [{ notes: "電話：2345 6789，或寫信到ana@example.org。" }, "<23456789> <Ana@example.org>"],
  [{ notes: "Ana 0912-345-678 10:30" }, "+886 <912 345 678>"],
  [{ notes: "2027-05-01 14:00, 1 250 000 dong, 41.1496100" }, "2027 05 01 14, 1250000 dong at 41.1496100"],
])("%j is found in %s", (booking, marked) => {
  expect(masked(booking, marked.replace(/[<>]/g, ""))).toBe(marked);
});

test.each([
  ["pending", "Still pending"],
  ["CONFIRMED", "Dinner is confirmed"],
  ["SEE EMAIL", "See email for the way"],
  ["under my name", "It is under my name"],
  ["Reception", "Ask at reception"],
  ["已經預訂好了", "已經預訂好了"],
  ["2 nights", "Stay 2 nights"],
  ["2027", "Spring 2027"],
  ["20270406", "On 2027-04-06"],
  ["1830", "At 18:30, for 18.30 or 21830 yen"],
  ["GARDEN", "The gardens and the kindergarden"],
])("with “%s” for a number, “%s” stays as it is", (confirmation, text) => {
  expect(masked({ confirmation }, text)).toBe(text);
});
