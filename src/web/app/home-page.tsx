import { CloudOff } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { TripSummary } from "../../api/wire.ts";
import { describeError } from "../data/api/errors.ts";
import { useTask } from "../data/api/use-task.ts";
import { useDraft, useDraftState } from "../data/drafts/use-draft.ts";
import { SHARED_PARAMETER, takeShared } from "../data/offline/shared-inputs.ts";
import { navigate, useRoute } from "../data/router.tsx";
import { HOME_URL, plannerUrl } from "../data/routes.ts";
import { useWords } from "../data/settings/settings.tsx";
import { leadingTrip, localDate } from "../data/trip-dates.ts";
import { AccountMenu, PlainHttpNote } from "../features/accounts/home-account.tsx";
import { NewTripBar } from "../features/assistant/new-trip-bar.tsx";
import { ImportBox } from "../features/home/import-box.tsx";
import { LeadingTrip } from "../features/home/leading-trip.tsx";
import { NewTripDialog } from "../features/home/new-trip-dialog.tsx";
import { openRoadTripSample, openSample } from "../features/home/open-sample.ts";
import { recover, TRIP_DIALOGS, type TripDialogKind } from "../features/home/trip-dialogs.tsx";
import { TripFinder } from "../features/home/trip-finder.tsx";
import { Bin } from "../features/home/trip-list.tsx";
import { useTripSearch } from "../features/home/trip-search.ts";
import { Samples, type StartOption, Welcome, WelcomeBack } from "../features/home/welcome.tsx";
import { HomeInbox } from "../features/inbox/home-inbox.tsx";
import { PagesButton } from "../features/publish/pages-button.tsx";
import { Button } from "../ui/button.tsx";
import { deferred } from "../ui/deferred.tsx";
import { DropOverlay, useFileDrop } from "../ui/files/file-drop.tsx";
import { listOfSources, type Sources } from "../ui/files/sources.ts";
import { usePaste } from "../ui/review/use-paste.ts";
import { UnsentEditsNotice } from "../ui/saving/unsent-edits.tsx";
import { SettingsMenu } from "../ui/settings-menu.tsx";
import { EmptyState } from "../ui/status/empty-state.tsx";
import { ErrorNotice } from "../ui/status/problem-list.tsx";
import { showToast } from "../ui/status/toast.tsx";
import styles from "./home-page.module.css";

const ImportWorkspace = deferred(async () => (await import("../features/home/import-workspace.tsx")).ImportWorkspace);
const Assistant = deferred(async () => (await import("../features/assistant/new-trip-assistant.tsx")).NewTripAssistant);

type Open =
  | { kind: "assistant"; sendsAtOnce: boolean }
  | { kind: "new" }
  | { kind: "import"; source?: Sources; withGuide?: true; request?: string }
  | { kind: TripDialogKind; trip: TripSummary };

export function HomePage(): ReactNode {
  const words = useWords();
  const { t } = words;
  const [typed, setTyped] = useState("");
  const { list, error, reload, showMore } = useTripSearch(typed.trim());
  const known = [...(list?.trips ?? []), ...(list?.upcoming ?? [])];
  // The leading trip stays during a search, or the field would jump as the person types.
  const [lead, setLead] = useState<TripSummary>();
  const newLead = list?.query ? lead : leadingTrip(known, localDate());
  if (newLead !== lead) setLead(newLead);
  const sample = useTask();
  const [chosen, setChosen] = useState<StartOption>();
  const main = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<Open>();
  const [pasted, setPasted] = useDraftState(useDraft("import-box"), "text", "");
  const take = (given: Sources): void => {
    const sources = [...(pasted.trim() ? [pasted] : []), ...listOfSources(given)];
    // The import screen keeps the text from here on.
    setPasted("");
    setOpen({ kind: "import", source: sources.length > 1 ? sources : sources[0] });
  };
  const takeShare = useEffectEvent(async () => {
    if (!new URLSearchParams(location.search).has(SHARED_PARAMETER)) return;
    navigate(HOME_URL, { replace: true });
    const shared = await takeShared();
    if (shared.length > 0) take(shared);
    else showToast({ text: t("box.share-lost"), tone: "bad" });
  });
  useEffect(() => void takeShare(), []);
  const { inbox } = useRoute();
  const isClear = !open && !inbox;
  // Catch a drop even under a dialog, or the browser would navigate to the file.
  const dragging = useFileDrop((files) => isClear && take(files)) && isClear;
  usePaste(take, isClear);

  /** Moves the focus to the heading if the focused button was removed with its trip. */
  const keepFocus = (): void =>
    void requestAnimationFrame(() => {
      if (document.activeElement === document.body) main.current?.querySelector("h1")?.focus({ preventScroll: true });
    });
  const onClose = (): void => {
    setOpen(undefined);
    keepFocus();
  };
  const onOpenDialog = (kind: TripDialogKind, trip: TripSummary): void => {
    // Only the unfiltered list refreshes the leading trip.
    if (trip.id === lead?.id) setTyped("");
    setOpen({ kind, trip });
  };
  const onChoose = (option: StartOption): void => {
    setChosen(option);
    if (option === "new" || option === "import") setOpen({ kind: option });
    else sample.run(async () => navigate(plannerUrl(await (option === "road" ? openRoadTripSample() : openSample()))));
  };
  const dialog = (): ReactNode => {
    if (!open) return null;
    if (open.kind === "new") return <NewTripDialog onClose={onClose} />;
    if (open.kind === "assistant") {
      const onCopyAndPaste = (request: string): void => setOpen({ kind: "import", withGuide: true, request });
      return <Assistant sendsAtOnce={open.sendsAtOnce} {...{ onCopyAndPaste, onClose }} />;
    }
    if (open.kind === "import")
      return (
        <ImportWorkspace
          {...open}
          onClose={() => {
            onClose();
            reload();
          }}
        />
      );
    const TripDialog = TRIP_DIALOGS[open.kind];
    const trip = known.find(({ id }) => id === open.trip.id) ?? open.trip;
    return <TripDialog trip={trip} reload={reload} onClose={onClose} />;
  };

  const hasTrips = Boolean(list?.trips.length || list?.query);
  const Greeting = hasTrips ? WelcomeBack : Welcome;
  const retry = <Button onClick={reload}>{t("app.retry")}</Button>;
  return (
    <div className={styles.page}>
      <header>
        <span translate="no">Wendbook</span>
        <PagesButton />
        <SettingsMenu />
        <AccountMenu />
      </header>
      <main ref={main}>
        {!list && error === undefined && (
          <p role="status" className={styles.loading}>
            {t("home.loading")}
          </p>
        )}
        {!list && error !== undefined && (
          <EmptyState icon={CloudOff} title={t("home.failed")} actions={retry}>
            {describeError(words, error)}
          </EmptyState>
        )}
        {list && (
          <>
            <UnsentEditsNotice />
            <Greeting busy={sample.busy ? chosen : undefined} onChoose={onChoose}>
              {lead && <LeadingTrip trip={lead} onOpenDialog={onOpenDialog} />}
              <div className={styles.start}>
                <NewTripBar onOpen={(sendsAtOnce) => setOpen({ kind: "assistant", sendsAtOnce })} />
                <ImportBox
                  text={pasted}
                  onType={setPasted}
                  onRead={take}
                  onGuide={() => setOpen({ kind: "import", withGuide: true })}
                />
              </div>
            </Greeting>
            <PlainHttpNote />
            <ErrorNotice error={error} action={retry} />
            {error === undefined && <ErrorNotice error={sample.error} />}
            <HomeInbox />
            {hasTrips && (
              <TripFinder {...{ list, typed, onOpenDialog }} leadId={lead?.id} onType={setTyped} onMore={showMore} />
            )}
            {hasTrips && <Samples busy={sample.busy ? chosen : undefined} onChoose={onChoose} />}
            {list.deleted.length > 0 && (
              <Bin
                trips={list.deleted}
                onOpenDialog={onOpenDialog}
                onRecover={(trip) => recover(words, trip, reload).then(keepFocus)}
              />
            )}
          </>
        )}
      </main>
      {dialog()}
      {dragging && <DropOverlay>{t("home.drop")}</DropOverlay>}
    </div>
  );
}
