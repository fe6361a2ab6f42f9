import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import "../../ui/review/zod-without-eval.ts";
import { CheckCheck, ExternalLink, Lock } from "lucide-react";
import { type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import type { EditReply } from "../../../api/wire.ts";
import { afterPublishing, previewJourney } from "../../../formats/travelpages/publish.ts";
import { journeyPage } from "../../../pages/journey.ts";
import { journeyPath } from "../../../pages/paths.ts";
import { loadWorld } from "../../../pages/route-map/world.ts";
import { type PublicPhoto, photoOffers, withPagePhotos } from "../../../publish/page-photos.ts";
import { hasUnpublishedChanges } from "../../../publish/public-view.ts";
import { type DayChoice, previewPublication, suggestedChoices } from "../../../publish/publication.ts";
import { diffPlans } from "../../../trip/engine/patch.ts";
import { message, Refusal } from "../../../trip/message.ts";
import { infoOf } from "../../../trip/queries.ts";
import type { PagePhoto } from "../../../trip/records/info.ts";
import { account } from "../../data/account.ts";
import { api, photoUrl } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { attachmentUrl } from "../../data/attachments/uploads.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialogs/confirm.tsx";
import { usePaged } from "../../ui/lists.tsx";
import { Comparison } from "../../ui/review/comparison.tsx";
import { BesidePage } from "../../ui/review/page-preview.tsx";
import { Footer, Heading, Workspace } from "../../ui/review/workspace.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { showToast, type Toast } from "../../ui/status/toast.tsx";
import { DayCard } from "./day-card.tsx";
import { PhotoPicker } from "./photo-picker.tsx";
import styles from "./publish.module.css";

/** Previews and publishes the trip's page. It updates with the trip, so the preview is always what gets published. */
export function Publish({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const task = useTask();
  const trip = useSessionState((state) => state.trip);
  const hasPage = useSessionState((state) => state.hasPage);
  // The same id for every attempt, so that retrying after a lost reply does not commit twice.
  const [requestId] = useState(randomId);
  const draft = useDraft("publish");
  const [typed, setTyped] = useDraftState<DayChoice[]>(draft, "choices", []);
  const [asking, setAsking] = useState(false);
  const preview = useMemo(() => previewPublication(trip), [trip]);
  // Drop drafted choices for days that are no longer listed, so that nothing unseen is published.
  const choices = useMemo(() => {
    const listed = new Set(preview.days.map(({ day }) => day.id));
    return new Map(typed.filter(({ id }) => listed.has(id)).map((choice) => [choice.id, choice]));
  }, [typed, preview]);
  const [visited, setVisited] = useState(trip.published ? preview.days[0]?.number : undefined);
  const [days, more] = usePaged(preview.days, 30);
  const drawn = useDeferredValue(choices);
  const { cover, pagePhotos } = infoOf(trip.plan);
  const [picked, setPicked] = useDraftState<PagePhoto[] | undefined>(draft, "photos", undefined);
  const photoChoices = useMemo(() => photoOffers(trip), [trip]);
  // A photo goes to the day that it has now. One that is no longer offered is dropped.
  const photos = useMemo(() => {
    const offered = new Map(photoChoices.map(({ choice }) => [choice.photo, choice]));
    return (picked ?? pagePhotos ?? []).flatMap(({ photo, caption }) => {
      const choice = offered.get(photo);
      return choice ? { ...choice, caption } : [];
    });
  }, [picked, pagePhotos, photoChoices]);
  const urlOf = useCallback(
    ({ source }: PublicPhoto) => (source.kind === "commons" ? photoUrl : attachmentUrl)(session.slug, source.id),
    [session],
  );
  const { value: world } = useFetched("world", loadWorld, { shared: true, compare: Object.is });
  const drawnPhotos = useDeferredValue(photos);
  const next = useMemo(() => afterPublishing(trip, [], drawnPhotos), [trip, drawnPhotos]);
  const html = useMemo(
    () =>
      journeyPage(previewJourney(next, [...drawn.values()]), { root: "/", scripted: false, world, photoUrl: urlOf }),
    [next, drawn, world, urlOf],
  );
  const onChoose = useCallback(
    (id: string, choice: DayChoice | undefined) => {
      setTyped((old) => [...old.filter((one) => one.id !== id), ...(choice ? [choice] : [])]);
    },
    [setTyped],
  );
  const offers = suggestedChoices(preview);
  const waiting = offers.filter(({ id }) => !choices.has(id));
  const openPage = (): void => void open(`/${journeyPath(session.slug)}`, "_blank", "noopener");

  const finish = (send: () => Promise<EditReply>, toast: Toast): Promise<void> =>
    task.run(async () => {
      await session.flush();
      await session.adopt(await send());
      draft.discard();
      onClose();
      showToast(toast);
    });
  const publish = (): Promise<EditReply> => {
    const { trip: now, revision } = session.getState();
    if (diffPlans(trip.plan, now.plan).length > 0) throw new Refusal(message("error.preview-stale"));
    const chosen = [...choices.values()];
    return api.publish(session.slug, { requestId, revision, days: chosen, photos });
  };
  const unpublish = (): void => {
    setAsking(false);
    finish(() => api.unpublish(session.slug, `${requestId}-withdraw`), { text: t("publish.unpublished") });
  };

  const { others, promoted } = preview;
  const standing = useMemo(() => {
    if (!hasPage) return "first";
    return hasUnpublishedChanges({ ...trip, plan: withPagePhotos(trip.plan, drawnPhotos) }) ? "behind" : "current";
  }, [trip, hasPage, drawnPhotos]);
  const isSame = standing === "current" && others.length + promoted.length === 0;
  const done = { text: t("publish.done"), action: { label: t("publish.open"), run: openPage } };
  return (
    <Workspace title={t("publish.title")} note={t("publish.note")} onClose={onClose}>
      <BesidePage html={html} part={visited ? `day-${visited}` : undefined}>
        <Heading above={infoOf(trip.plan).title}>{t(`publish.${standing}`)}</Heading>
        <Notice icon={Lock}>
          {t("publish.privacy")} {account.get()?.accounts && t("share.page-where")}
        </Notice>
        <div className={styles.buttons}>
          {offers.length > 1 && (
            <Button
              icon={CheckCheck}
              disabled={waiting.length === 0}
              onClick={() => setTyped([...choices.values(), ...waiting])}
            >
              {t("publish.accept-all")}
            </Button>
          )}
          {hasPage && (
            <Button icon={ExternalLink} onClick={openPage}>
              {t("publish.open")}
            </Button>
          )}
        </div>
        <PhotoPicker offers={photoChoices} chosen={photos} tripCover={cover} urlOf={urlOf} onChange={setPicked} />
        {days.map((changed) => (
          <DayCard
            key={changed.day.id}
            changed={changed}
            choice={choices.get(changed.day.id)}
            onChoose={onChoose}
            onVisit={setVisited}
          />
        ))}
        {more}
        {promoted.length > 0 && (
          <section className={styles.day}>
            <h4>{t("publish.promoted")}</h4>
            <p>{promoted.map(({ name }) => name).join(" · ")}</p>
          </section>
        )}
        {others.length > 0 && <Comparison contrasts={others} />}
      </BesidePage>
      <Footer
        alert={task.error !== undefined && <ErrorNotice error={task.error} />}
        status={preview.days.length > 0 && t("publish.status", { count: preview.days.length })}
      >
        {hasPage && <Button onClick={() => setAsking(true)}>{t("publish.unpublish")}</Button>}
        <Button variant="primary" busy={task.busy} disabled={isSame} onClick={() => finish(publish, done)}>
          {t("publish.confirm")}
        </Button>
      </Footer>
      {asking && (
        <Confirm
          title={t("publish.unpublish-ask")}
          confirm={t("publish.unpublish-confirm")}
          onConfirm={unpublish}
          onClose={() => setAsking(false)}
        >
          <p>{t("publish.unpublish-hint")}</p>
        </Confirm>
      )}
    </Workspace>
  );
}
