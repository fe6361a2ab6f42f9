import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { WeatherReply } from "../../../api/lookups.ts";
import { isForecast } from "../../../schedule/places/weather.ts";
import { save } from "../../../trip/edits/basic.ts";
import { daysOf } from "../../../trip/queries.ts";
import type { Forecast } from "../../../trip/records/preparation.ts";
import { changedFields } from "../../../trip/records/values.ts";
import type { Plan } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useRecordDraft } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { useServices } from "../../data/use-services.ts";
import { IconButton } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { WholeDateField } from "../../ui/fields/time-fields.tsx";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { Credit } from "../../ui/lookups/credit.tsx";
import { WeatherSummary } from "../../ui/lookups/weather-summary.tsx";
import { FactsField } from "../../ui/places/facts-field.tsx";
import { FactList } from "../../ui/places/place-facts.tsx";
import rowStyles from "../../ui/rows.module.css";
import { SectionCard } from "../../ui/section-page.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./prepare.module.css";

function ForecastEditor({ seen, isNew, onClose }: { seen: Forecast; isNew?: true; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const draft = useRecordDraft("forecasts", seen.id, isNew);
  const { value: forecast, set } = useFormRecord(draft, seen);
  const facts = isNew ? forecast.facts?.filter(({ value }) => value !== "") : forecast.facts;
  const isEmpty = isNew && !facts?.length;
  const remove = (): Promise<boolean> =>
    edit([{ op: "remove", table: "forecasts", id: seen.id }], t("outlook.removed"));
  return (
    <EditorPanel
      draft={draft}
      title={t("outlook.written")}
      changed={changedFields(seen, forecast).length > 0}
      onSave={() => edit(isEmpty ? [] : save("forecasts", isNew ? undefined : seen, { ...forecast, facts }))}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <WholeDateField
        required
        label={t("editor.date")}
        value={forecast.date}
        onChange={(date) => date && set({ date })}
      />
      <FactsField value={forecast.facts} onChange={(rows) => set({ facts: rows })} />
    </EditorPanel>
  );
}

/** The forecasts of the days that are near enough, or why there are none. */
function useLiveWeather(plan: Plan): Partial<WeatherReply> & { note?: string } {
  const { t } = useWords();
  const { slug } = useSession();
  const isOn = useServices()?.weather;
  const near = daysOf(plan).filter((day) => isForecast(day, Date.now()));
  const about = isOn ? near.map(({ id, date }) => id + date).join() : "";
  const { value, error } = useFetched(about || undefined, () => api.weather(slug), {
    keepPreviousData: true,
    revalidateOnReconnect: true,
  });
  if (!about) return { note: isOn === undefined ? undefined : t(isOn ? "outlook.later" : "outlook.off") };
  if (error !== undefined) return { note: t("outlook.failed") };
  return { ...value, note: value && t("outlook.unlocated") };
}

export function Weather(): ReactNode {
  const { t, day: formatDay } = useWords();
  const plan = usePlan();
  const [editing, setEditing] = useState<{ seen: Forecast; isNew?: true }>();
  const days = daysOf(plan);
  const forecasts = [...plan.forecasts.values()];
  const live = useLiveWeather(plan);
  const dates = [...new Set([...days, ...forecasts].map(({ date }) => date))].sort();
  const write = (date: string): void => {
    const facts = (["sky", "high", "low"] as const).map((name) => ({ name: t(`outlook.${name}`), value: "" }));
    setEditing({ isNew: true, seen: { id: randomId(), date, facts } });
  };
  return (
    <SectionCard title={t("outlook.title")} summary={dates.length === 0 && t("outlook.no-days")}>
      <ul className={classes(rowStyles.divided, styles.dates)}>
        {dates.map((date) => {
          const day = days.find((one) => one.date === date);
          const written = forecasts.filter((one) => one.date === date);
          return (
            <li key={date}>
              <p className={styles.date}>
                <b>{formatDay(date)}</b> <small>{day?.location ?? day?.title}</small>
              </p>
              <div className={styles.outlook}>
                {live.days
                  ?.filter((one) => one.date === date)
                  .map((one) => (
                    <WeatherSummary key={one.dayId} weather={one} />
                  ))}
                {written.map((seen) => (
                  <div key={seen.id} className={styles.written}>
                    <FactList across facts={seen.facts} />
                    <IconButton
                      edits
                      icon={Pencil}
                      label={t("outlook.edit", { date })}
                      onClick={() => setEditing({ seen })}
                    />
                  </div>
                ))}
              </div>
              {written.length === 0 && (
                <IconButton edits icon={Plus} label={t("outlook.write", { date })} onClick={() => write(date)} />
              )}
            </li>
          );
        })}
      </ul>
      <p className={styles.footnote}>{live.credit && live.days?.length ? <Credit {...live.credit} /> : live.note}</p>
      {editing && <ForecastEditor {...editing} onClose={() => setEditing(undefined)} />}
    </SectionCard>
  );
}
