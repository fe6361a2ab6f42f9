import { expect, test } from "vitest";
import { pageOf, pdfOf } from "../test/pdf.ts";
import { startApp } from "./harness.ts";
import { addSample, button, dropFile, expectAccessible, tripOf } from "./review-support.ts";

const TICKET = pdfOf([
  pageOf(["Booking reference K4T9PZ", "Flight ZZ 412 Osaka (ITM) 07:10 - Tokushima (TKS) 08:00, 9 April 2027"]),
]);

test("a ticket is attached to its booking, and a scan to the stop that the person chooses", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await app.open(`/planner/?trip=${slug}`);
  const tickets = async () => (await tripOf(app, slug)).trip.plan.bookings.flatMap((one) => one.tickets ?? []);
  const names = async () => (await tickets()).map(({ name }) => name).sort();
  await button(page, "More tools").first().waitFor();
  await dropFile(page, "flight.pdf", TICKET.toString());
  await page.getByRole("listitem").filter({ hasText: "ZZ 412" }).getByText("flight.pdf").waitFor();
  await button(page, /^Apply/).click();
  await expect.poll(names).toEqual(["flight.pdf"]);

  await button(page, /^Apply/).waitFor({ state: "detached" });
  await dropFile(page, "scan.pdf", pdfOf([""]).toString());
  await page.getByText("its pages are pictures").waitFor();
  await page.getByLabel("Keep “scan.pdf” as the ticket for").selectOption({ index: 2 });
  await expectAccessible(page);
  await button(page, "Attach").click();
  await expect.poll(names).toEqual(["flight.pdf", "scan.pdf"]);
  for (const { file } of await tickets()) {
    const path = `/api/trips/${slug}/attachments/${file.replace("attachment:", "")}`;
    expect(await page.evaluate(async (path) => (await fetch(path)).text(), path)).toMatch(/^%PDF/);
  }
});
