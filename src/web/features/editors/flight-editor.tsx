import { type ReactNode, useMemo } from "react";
import { addFlight, type Flight, flightProblems, flightTimes } from "../../../schedule/timing/flight.ts";
import { equal } from "../../../trip/json.ts";
import type { Message } from "../../../trip/message.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { useAirports } from "../../data/use-place-tables.ts";
import { Pending } from "../../ui/fetched.tsx";
import { FieldRow, TextField } from "../../ui/fields/field.tsx";
import { TimeField, WholeDateField } from "../../ui/fields/time-fields.tsx";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import styles from "../../ui/forms/forms.module.css";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useStopActions } from "../../ui/trip/use-stop-actions.ts";
import { zoneTitle } from "../../ui/trip/zone-words.ts";
import { AirportField } from "./airport-field.tsx";

/** What is typed so far. Airports are IATA codes. */
type Typed = Partial<Omit<Flight, "from" | "to"> & { from: string; to: string }>;

/** When the flight lands, and what else adding it changes. */
function Outcome({ plan, flight }: { plan: Plan; flight: Flight }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { arrivalDate: date, minutes, usualMinutes } = flightTimes(flight);
  const { addedDays, rezoned } = useMemo(() => addFlight(plan, flight, randomId), [plan, flight]);
  const zone = zoneTitle(words, flight.to.zone);
  return (
    <div className={styles.aside}>
      <strong>{t("flight.lands", { date, clock: flight.arrives, minutes })}</strong>
      {usualMinutes !== undefined && <p>{t("flight.odd-length", { minutes: usualMinutes })}</p>}
      {addedDays > 0 && <p>{t("flight.adds-days", { count: addedDays })}</p>}
      {rezoned[0] && <p>{t("flight.changes-zone", { count: rezoned.length, date: rezoned[0].date, zone })}</p>}
    </div>
  );
}

/** Adds a flight from what its ticket says. Afterwards it is edited as any other stop. */
export function FlightEditor({ day, onClose }: { day: Day; onClose(): void }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const { follow } = useStopActions();
  const airports = useAirports();
  const draft = useDraft(`flight ${day.id}`);
  const blank: Typed = { date: day.date };
  const { value: typed, set, text } = useFormRecord(draft, blank);
  const from = airports.value?.get(typed.from ?? "");
  const to = airports.value?.get(typed.to ?? "");
  const flight = useMemo((): Flight | undefined => {
    const { date, departs, arrives } = typed;
    const isComplete = from && to && date && departs !== undefined && arrives !== undefined;
    return isComplete ? { ...typed, from, to, date, departs, arrives } : undefined;
  }, [typed, from, to]);
  const problems = flight ? flightProblems(plan, flight) : {};
  const wording = (problem?: Message): string | undefined => problem && say(problem);

  const save = async (): Promise<boolean> => {
    const added = flight && addFlight(plan, flight, randomId);
    if (!added || !(await edit(added.operations))) return false;
    follow(added.stop.id);
    return true;
  };

  return (
    <EditorPanel
      draft={draft}
      title={t("day.add-flight")}
      submit={t("flight.add")}
      changed={!equal(typed, blank)}
      onSave={save}
      onClose={onClose}
    >
      {airports.error !== undefined && <Pending on={airports} />}
      <AirportField data-autofocus label={t("flight.from")} value={from} onChange={(code) => set({ from: code })} />
      <AirportField
        label={t("flight.to")}
        problem={wording(problems.to)}
        value={to}
        onChange={(code) => set({ to: code })}
      />
      <FieldRow>
        <TimeField
          required
          label={t("flight.departs")}
          hint={from ? zoneTitle(words, from.zone) : t("flight.local-time")}
          value={typed.departs}
          onChange={(departs) => set({ departs })}
        />
        <TimeField
          required
          label={t("flight.arrives")}
          hint={to ? zoneTitle(words, to.zone) : t("flight.local-time")}
          value={typed.arrives}
          onChange={(arrives) => set({ arrives })}
        />
      </FieldRow>
      <FieldRow>
        <WholeDateField
          required
          label={t("flight.date")}
          problem={wording(problems.date)}
          value={typed.date}
          onChange={(date) => set({ date, arrivalDate: undefined })}
        />
        <WholeDateField
          label={t("flight.arrival-date")}
          problem={wording(problems.arrivalDate)}
          value={flight ? flightTimes(flight).arrivalDate : typed.arrivalDate}
          onChange={(arrivalDate) => set({ arrivalDate })}
        />
      </FieldRow>
      <FieldRow>
        <TextField label={t("flight.number")} hint={t("flight.optional")} {...text("number")} />
        <TextField label={t("flight.confirmation")} hint={t("flight.optional")} {...text("confirmation")} />
      </FieldRow>
      <div aria-live="polite">
        {flight && Object.keys(problems).length === 0 && <Outcome plan={plan} flight={flight} />}
      </div>
    </EditorPanel>
  );
}
