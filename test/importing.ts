// Brings files to trips through the service, as the command line and the browser do.
import type { Review } from "../src/review/review.ts";
import { scheduleOf } from "../src/schedule/timing/schedule.ts";
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import type { Context } from "../src/service/context.ts";
import { acceptDocument, type DocumentOptions, reviewDocument } from "../src/service/imports/documents.ts";
import { openTrip } from "../src/service/revisions/state.ts";
import { emptyContext } from "../src/service/testing.ts";
import { formatInstant } from "../src/trip/time/zone.ts";
import type { Plan } from "../src/trip/trip.ts";
import { expectSound, words } from "./plans.ts";

type Options = DocumentOptions & { fileName?: string };

export async function reviewText(context: Context, text: string, options: Options = {}): Promise<Review> {
  return (await reviewDocument(context, LOCAL_OWNER, { ...options, text })).review;
}

/** Accepts the changes that start selected, or `all`. */
export async function bring(
  text: string,
  { context: given, all, ...options }: Options & { context?: Context; all?: true } = {},
) {
  const context = given ?? (await emptyContext());
  const review = await reviewText(context, text, options);
  const accept = review.changes.filter(({ selected }) => all || selected);
  const { slug } = await acceptDocument(context, LOCAL_OWNER, {
    ...options,
    text,
    accept,
    requestId: crypto.randomUUID(),
  });
  const { plan } = (await openTrip(context, LOCAL_OWNER, slug)).trip;
  expectSound(plan);
  return { context, review, slug, plan, warnings: review.warnings.map(words.say) };
}

/** Each stop as `2027-06-10T09:15+01:00 20 Title`, with its minutes. */
export function timetable(plan: Plan): string[] {
  return scheduleOf(plan).flatMap(({ stops }) =>
    stops.map(
      ({ stop, start, zone }) =>
        `${formatInstant(start, zone).replace(/:00(?=[+-])/, "")} ${stop.duration} ${stop.title}`,
    ),
  );
}
