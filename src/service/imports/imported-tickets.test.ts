import { expect, test } from "vitest";
import { BOARDING, barcodeOf } from "../../../test/barcodes.ts";
import { pageOf, pdfOf } from "../../../test/pdf.ts";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { openTrip } from "../revisions/state.ts";
import { emptyContext } from "../testing.ts";
import { openAttachment } from "../trips/attachments.ts";
import { acceptDocument, reviewDocument } from "./documents.ts";

const WORDS = ["Booking reference K4T9PZ", "Flight ZZ 412 Dublin (DUB) 07:10 - Lisbon (LIS) 10:00, 14 May 2027"];
const TICKET = { fileName: "ticket.pdf", bytes: pdfOf([pageOf(WORDS)]) };

async function take(context, request) {
  const { review } = await reviewDocument(context, me, request);
  const accepted = { ...request, requestId: crypto.randomUUID(), accept: review.changes };
  const { slug } = await acceptDocument(context, me, accepted);
  const { plan } = (await openTrip(context, me, slug)).trip;
  const tickets = [...plan.bookings.values()].flatMap(({ tickets = [] }) => tickets);
  return { review, slug, plan, tickets, names: tickets.map(({ name }) => name) };
}

const contentOf = async (context, slug, { file }) =>
  Buffer.from(await (await openAttachment(context, me, slug, file.replace("attachment:", ""))).read());

function mailOf(body: string, files: Record<string, Buffer>) {
  const parts = Object.entries(files).map(
    ([name, bytes]) =>
      `Content-Type: application/pdf; name="${name}"\nContent-Transfer-Encoding: base64\n\n${bytes.toString("base64")}`,
  );
  const head = "From: desk@example.com\nSubject: Your flight\nContent-Type: multipart/mixed; boundary=x\n";
  return { text: `${[head, `Content-Type: text/plain\n\n${body}`, ...parts].join("\n--x\n")}\n--x--\n` };
}

test("a ticket makes a trip and is stored with its booking, once", async () => {
  const context = await emptyContext();
  const { review, slug, tickets } = await take(context, TICKET);
  expect(review.warnings).toEqual([]);
  expect(await contentOf(context, slug, tickets[0])).toEqual(TICKET.bytes);
  const again = await take(context, { ...TICKET, fileName: "ticket (1).pdf", trip: slug });
  expect([again.review.changes, again.names]).toEqual([[], ["ticket.pdf"]]);
});

test("a boarding pass joins the flight's other ticket, and its row says so", async () => {
  const context = await emptyContext();
  const { slug: trip } = await take(context, TICKET);
  const bytes = (await barcodeOf(BOARDING, "Aztec")).png;
  const { review, plan, tickets, names } = await take(context, { fileName: "pass.png", bytes, trip });
  expect(JSON.stringify(review.changes.map(({ differences }) => differences))).toContain("pass.png");
  expect([[...plan.stops.values()].map(({ pin }) => pin), names]).toEqual([[430], ["ticket.pdf", "pass.png"]]);
  expect((await contentOf(context, trip, tickets[1])).subarray(1, 4).toString()).toBe("PNG");
});

test.each([WORDS.join("\n"), "Your ticket is attached."])(
  "a mail brings its ticket, and not its terms: %s",
  async (body) => {
    const mail = mailOf(body, { "ticket.pdf": TICKET.bytes, "terms.pdf": pdfOf([pageOf(["No refunds are given."])]) });
    const { review, plan, names } = await take(await emptyContext(), mail);
    expect([plan.stops.size, names]).toEqual([1, ["ticket.pdf"]]);
    expect(review.warnings).toMatchObject([{ code: "warning.attachment-unread", params: { name: "terms.pdf" } }]);
  },
);
