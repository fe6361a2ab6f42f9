// The home page's dialogs for one trip: rename, duplicate, delete and purge.
import { type ReactNode, useState } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import type { Words } from "../../../messages/words.ts";
import { DATA_VERSION } from "../../../trip/engine/revision.ts";
import { message } from "../../../trip/message.ts";
import { ONLY } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { describeError } from "../../data/api/errors.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { eraseDrafts } from "../../data/drafts/storage.ts";
import { type FormDraft, useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { DraftNotice } from "../../ui/forms/draft-notice.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { showToast } from "../../ui/status/toast.tsx";

/** Recovers a deleted trip, shows the result in a toast, and reloads the list. */
export async function recover(words: Words, { slug, title }: TripSummary, reload: () => Promise<void>): Promise<void> {
  try {
    await api.recoverTrip(slug);
    showToast({ text: words.t("home.recovered", { title }) });
  } catch (error) {
    showToast({ text: describeError(words, error), tone: "bad" });
  }
  await reload();
}

interface TripDialogProps {
  trip: TripSummary;
  reload(): Promise<void>;
  onClose(): void;
}

interface FrameProps extends TripDialogProps {
  title: string;
  confirm: string;
  danger?: boolean;
  /** Validates the form. If it returns false, nothing is sent and the dialog stays open. */
  check?(): boolean;
  work(): Promise<unknown>;
  draft?: FormDraft;
  children: ReactNode;
}

function TripDialog({ title, confirm, danger, check, work, draft, reload, onClose, children }: FrameProps): ReactNode {
  const { t } = useWords();
  const task = useTask();
  const finish = (): void => {
    draft?.discard();
    onClose();
  };
  const submit = (): void => {
    if (check?.() !== false) task.run(() => work().finally(reload).then(finish));
  };
  const actions = (
    <>
      <Button data-autofocus={danger} onClick={finish}>
        {t("app.cancel")}
      </Button>
      <Button type="submit" variant={danger ? "danger" : "primary"} busy={task.busy}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog alert={danger} title={title} actions={actions} onSubmit={submit} onClose={onClose}>
      {draft && <DraftNotice draft={draft} />}
      {children}
      <ErrorNotice error={task.error} />
    </Dialog>
  );
}

function NameDialog(
  props: TripDialogProps & {
    kind: string;
    title: string;
    confirm: string;
    initial: string;
    save(name: string): Promise<unknown>;
  },
): ReactNode {
  const { t } = useWords();
  const draft = useDraft(`${props.kind}.${props.trip.id}`);
  const [name, setName] = useDraftState(draft, "name", props.initial);
  const [submitted, setSubmitted] = useState(false);
  const blank = name.trim() === "";
  const check = (): boolean => {
    setSubmitted(true);
    return !blank;
  };
  return (
    <TripDialog {...props} draft={draft} check={check} work={() => props.save(name)}>
      <TextField
        label={t("home.name")}
        data-autofocus
        value={name}
        error={submitted && blank ? t("problem.blank") : undefined}
        onChange={setName}
        onFocus={({ target }) => target.select()}
      />
    </TripDialog>
  );
}

function Rename(props: TripDialogProps): ReactNode {
  const { t } = useWords();
  const { slug, title } = props.trip;
  const save = (name: string): Promise<unknown> =>
    api.edit(slug, {
      requestId: randomId(),
      version: DATA_VERSION,
      operations: [{ op: "set", table: "info", id: ONLY, values: { title: name }, was: { title } }],
    });
  return (
    <NameDialog
      {...props}
      kind="rename"
      title={t("home.rename-title")}
      confirm={t("app.save")}
      initial={title}
      save={save}
    />
  );
}

function Duplicate(props: TripDialogProps): ReactNode {
  const { t } = useWords();
  const { slug, title } = props.trip;
  return (
    <NameDialog
      {...props}
      kind="duplicate"
      title={t("home.duplicate-title")}
      confirm={t("home.duplicate")}
      initial={t("home.copy-name", { title })}
      save={(name) => api.duplicateTrip(slug, name)}
    />
  );
}

function Delete(props: TripDialogProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const { trip, reload } = props;
  // Until the whole trip has loaded, or if it cannot, the counts come from its summary.
  const plan = useFetched(trip.slug, () => api.openTrip(trip.slug)).value?.trip.plan;
  const counts = { days: trip.dayCount, stops: trip.stopCount, places: plan?.places?.length };
  const contents = Object.entries(counts).flatMap(([table, count]) =>
    count ? message(`count.${table}`, { count }) : [],
  );
  const candidates = plan?.stops?.filter(({ dayId }) => dayId === undefined).length ?? 0;
  if (candidates > 0) contents.push(message("home.candidates", { count: candidates }));
  const bookings = plan?.bookings?.length ?? 0;
  const work = async (): Promise<void> => {
    await api.deleteTrip(trip.slug);
    eraseDrafts(trip.id);
    showToast({
      text: t("home.deleted", { title: trip.title }),
      action: { label: t("edit.undo"), run: () => recover(words, trip, reload) },
    });
  };
  return (
    <TripDialog
      {...props}
      danger
      title={t("home.delete-title", { title: trip.title })}
      confirm={t("home.delete-confirm")}
      work={work}
    >
      <p>{contents.length > 0 ? t("home.delete-contents", { contents }) : t("home.delete-empty")}</p>
      {bookings > 0 && <Notice tone="warn">{t("home.delete-bookings", { count: bookings })}</Notice>}
      <p>{t("home.delete-hint")}</p>
    </TripDialog>
  );
}

function Purge(props: TripDialogProps): ReactNode {
  const { t } = useWords();
  const { slug, title } = props.trip;
  return (
    <TripDialog
      {...props}
      danger
      title={t("home.purge-title", { title })}
      confirm={t("home.purge")}
      work={() => api.purgeTrip(slug)}
    >
      <p>{t("home.purge-hint")}</p>
    </TripDialog>
  );
}

export const TRIP_DIALOGS = { rename: Rename, duplicate: Duplicate, delete: Delete, purge: Purge };
export type TripDialogKind = keyof typeof TRIP_DIALOGS;
