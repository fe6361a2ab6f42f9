import { joinWithDots } from "../../messages/formatting.ts";
import { listTrips } from "../../service/trips/trip-list.ts";
import type { CliSession } from "../session.ts";
import { aligned, styled } from "../terminal.ts";

export async function list(session: CliSession): Promise<void> {
  const { t, span } = session.words;
  const { trips } = await listTrips(await session.open(), session.actor);
  session.answer({ trips }, () => {
    if (trips.length === 0) return [t("cli.list.empty")];
    const slugs = aligned(trips.map(({ slug }) => slug));
    const titles = aligned(trips.map(({ title }) => title));
    return trips.map(({ slug, startDate, endDate, dayCount, stopCount, damaged }, i) => {
      const dates = startDate && endDate && span(startDate, endDate);
      const facts = joinWithDots(dates, t("cli.days", { count: dayCount }), t("cli.stops", { count: stopCount }));
      const state = damaged ? styled("red", t("cli.list.damaged", { slug })) : styled("dim", facts);
      return [styled("cyan", `${slugs[i]}  `), `${titles[i]}  `, state];
    });
  });
}
