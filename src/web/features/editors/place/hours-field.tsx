import type { ReactNode } from "react";
import { readHours } from "../../../../schedule/hours/read.ts";
import { datesAt } from "../../../../trip/edits/places.ts";
import { fetchedFactsOf } from "../../../../trip/place-facts.ts";
import { daysOf } from "../../../../trip/queries.ts";
import type { Place, Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { TextArea } from "../../../ui/fields/field.tsx";
import { hoursOn } from "../../../ui/trip/hours-words.ts";

interface Props {
  plan: Plan;
  place: Place;
  dayId: string | undefined;
  onChange(hours: string | undefined): void;
}

/** Opening hours as free text, with a preview of how they are parsed for the day of the visit. */
export function HoursField({ plan, place, dayId, onChange }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const days = daysOf(plan);
  const visited = datesAt(plan, place.id)[0];
  const day = days.find(({ date }) => date === visited) ?? plan.days.get(dayId ?? "") ?? days[0];
  const reading = day && hoursOn(words, place, day);
  const understood = day && reading ? t("hours.read-as", { date: day.date, reading }) : t("hours.read");
  const fetched = fetchedFactsOf(plan.places.get(place.id) ?? place)?.hours;
  const blankHint = t(fetched ? "facts.own-hours" : "hours.example");
  const hint = !place.hours?.trim() ? blankHint : readHours(place.hours) ? understood : t("hours.unread");
  return (
    <TextArea
      rows={1}
      label={t("place.hours")}
      hint={hint}
      placeholder={fetched?.text}
      value={place.hours ?? ""}
      onChange={(text) => onChange(text || undefined)}
    />
  );
}
