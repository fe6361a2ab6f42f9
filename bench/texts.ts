// From a long itinerary, as text or as a PDF, to its review.
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import { createContext } from "../src/service/context.ts";
import { reviewDocument } from "../src/service/imports/documents.ts";
import { openStore } from "../src/store/sql-store.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { addDays, formatClock } from "../src/trip/time/dates.ts";
import { pageOf, pdfOf } from "../test/pdf.ts";
import { type Figure, timeOf } from "./measure.ts";

const DAY_LINES = 25;

/** A heading, and then a stop on each line. */
function dayOf(day: number): string[] {
  const stops = Array.from(
    { length: DAY_LINES - 1 },
    (_, i) => `- ${formatClock(420 + i * 35)} Visit garden ${day}-${i}`,
  );
  return [`Day ${day + 1}: ${addDays("2027-01-01", day)}`, ...stops];
}

function textOf(lines: number): Uint8Array {
  return Buffer.from(Array.from({ length: lines / DAY_LINES }, (_, day) => dayOf(day).join("\n")).join("\n"));
}

/** Two days fill a page. */
function printed(pages: number): Uint8Array {
  return pdfOf(Array.from({ length: pages }, (_, page) => pageOf([...dayOf(2 * page), ...dayOf(2 * page + 1)])));
}

export async function texts(): Promise<Figure[]> {
  const context = createContext(await openStore(sqlite(":memory:")));
  const cases: [name: string, bytes: Uint8Array, days: number, target: number][] = [
    ["a text of 2,000 lines", textOf(2000), 80, 1000],
    ["a text of 20,000 lines", textOf(20_000), 800, 12_000],
    ["a PDF of 20 pages", printed(20), 40, 1000],
    ["a PDF of 200 pages", printed(200), 400, 12_000],
  ];
  const figures: Figure[] = [];
  for (const [name, bytes, days, target] of cases) {
    const value = await timeOf(3, async () => {
      const { review } = await reviewDocument(context, LOCAL_OWNER, { bytes, timeZone: "Europe/Lisbon" });
      const added = review.changes.flatMap(({ operations }) =>
        operations.flatMap((one) => (one.op === "patch" ? one.patch : [])),
      );
      const stops = added.filter(({ table }) => table === "stops");
      if (stops.length !== days * (DAY_LINES - 1)) throw new Error("The review is not whole");
    });
    figures.push({ name: `Review ${name}`, value, unit: "ms", target });
  }
  await context.store.close();
  return figures;
}
