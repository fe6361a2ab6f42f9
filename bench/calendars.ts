// How long a large calendar takes to become a review.
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import { createContext } from "../src/service/context.ts";
import { acceptDocument, reviewDocument } from "../src/service/imports/documents.ts";
import { createTrip } from "../src/service/trips/trips.ts";
import { openStore } from "../src/store/sql-store.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { addDays } from "../src/trip/time/dates.ts";
import { calendarOf } from "../test/calendars.ts";
import { type Figure, timeOf } from "./measure.ts";

const EVENTS = 5_000;

export async function calendars(): Promise<Figure[]> {
  const events = Array.from({ length: EVENTS }, (_, i) => {
    const start = `${addDays("2027-01-01", Math.floor(i / 10)).replaceAll("-", "")}T${10 + (i % 10)}0000`;
    return `UID:${i}|SUMMARY:Visit ${i}|LOCATION:Hall ${i % 500}|DTSTART;TZID=Europe/Oslo:${start}|DURATION:PT45M`;
  });
  const text = calendarOf(...events);
  const context = createContext(await openStore(sqlite(":memory:")));
  await createTrip(context, LOCAL_OWNER, { title: "Oslo", zone: "Europe/Oslo" });
  const time = async (name: string, trip: string | undefined, changes: number): Promise<Figure> => {
    const value = await timeOf(3, async () => {
      const { review } = await reviewDocument(context, LOCAL_OWNER, { text, trip });
      if (review.changes.length !== changes) throw new Error(`${name}: ${review.changes.length} changes`);
    });
    return { name: `Review 5,000 events ${name}`, value, unit: "ms", target: 2000 };
  };
  const figures = [await time("as a new trip", undefined, 1), await time("for a trip", "oslo", EVENTS + 1_000)];
  const { review } = await reviewDocument(context, LOCAL_OWNER, { text });
  const { slug } = await acceptDocument(context, LOCAL_OWNER, { text, requestId: "first", accept: review.changes });
  figures.push(await time("that the trip has", slug, 0));
  await context.store.close();
  return figures;
}
