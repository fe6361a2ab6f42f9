import { CloudOff } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { TripSummary } from "../../api/wire.ts";
import { describeError } from "../data/api/errors.ts";
import { useTask } from "../data/api/use-task.ts";
import { navigate, useRoute } from "../data/router.tsx";
import { plannerUrl } from "../data/routes.ts";
import { useWords } from "../data/settings/settings.tsx";
import { AccountMenu, PlainHttpNote } from "../features/accounts/home-account.tsx";
import { NewTripDialog } from "../features/home/new-trip-dialog.tsx";
import { openRoadTrip, openSample } from "../features/home/open-sample.ts";
import { recover } from "../features/home/recover.ts";
import { TRIP_DIALOGS, type TripQuestion } from "../features/home/trip-dialogs.tsx";
import { TripFinder } from "../features/home/trip-finder.tsx";
import { Bin } from "../features/home/trip-list.tsx";
import { useTripSearch } from "../features/home/trip-search.ts";
import { type Way, Welcome, WelcomeBack } from "../features/home/welcome.tsx";
import { HomeInbox } from "../features/inbox/home-inbox.tsx";
import { PagesButton } from "../features/publish/pages-button.tsx";
import { Button } from "../ui/button.tsx";
import { deferred } from "../ui/deferred.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { DropOverlay, useFileDrop } from "../ui/file-drop.tsx";
import { ErrorNotice } from "../ui/problem-list.tsx";
import { usePaste } from "../ui/review/use-paste.ts";
import { UnsentEditsNotice } from "../ui/saving/unsent-edits.tsx";
import { SettingsMenu } from "../ui/settings-menu.tsx";
import styles from "./home-page.module.css";

const ImportWorkspace = deferred(async () => (await import("../features/home/import-workspace.tsx")).ImportWorkspace);

type Open = { kind: "new" } | { kind: "import"; source?: File | string } | { kind: TripQuestion; trip: TripSummary };

export function HomePage(): ReactNode {
  const words = useWords();
  const { t } = words;
  const [typed, setTyped] = useState("");
  const { list, error, reload, showMore } = useTripSearch(typed.trim());
  const sample = useTask();
  const [chosen, setChosen] = useState<Way>();
  const main = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<Open>();
  const take = (source: File | string): void => setOpen({ kind: "import", source });
  const { inbox } = useRoute();
  const isClear = !open && !inbox;
  // Under a dialog a drop is still caught, or the browser would leave the page for the file.
  const dragging = useFileDrop((file) => isClear && take(file)) && isClear;
  usePaste(take, isClear);

  /** When the button that had the focus has gone with its trip, the keyboard starts again from the heading. */
  const keepFocus = (): void =>
    void requestAnimationFrame(() => {
      if (document.activeElement === document.body) main.current?.querySelector("h1")?.focus({ preventScroll: true });
    });
  const onClose = (): void => {
    setOpen(undefined);
    keepFocus();
  };
  const onAsk = (kind: TripQuestion, trip: TripSummary): void => setOpen({ kind, trip });
  const onChoose = (way: Way): void => {
    setChosen(way);
    if (way === "new" || way === "import") setOpen({ kind: way });
    else sample.run(async () => navigate(plannerUrl(await (way === "road" ? openRoadTrip() : openSample()))));
  };
  const dialog = (): ReactNode => {
    if (!open) return null;
    if (open.kind === "new") return <NewTripDialog onClose={onClose} />;
    if (open.kind === "import") return <ImportWorkspace source={open.source} onClose={onClose} />;
    const Question = TRIP_DIALOGS[open.kind];
    const trip = list?.trips.find(({ id }) => id === open.trip.id) ?? open.trip;
    return <Question trip={trip} reload={reload} onClose={onClose} />;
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
            <Greeting busy={sample.busy ? chosen : undefined} onChoose={onChoose} />
            <PlainHttpNote />
            {error !== undefined && <ErrorNotice error={error} action={retry} />}
            {error === undefined && sample.error !== undefined && <ErrorNotice error={sample.error} />}
            <HomeInbox />
            {hasTrips && <TripFinder {...{ list, typed, onAsk }} onType={setTyped} onMore={showMore} />}
            {list.deleted.length > 0 && (
              <Bin
                trips={list.deleted}
                onAsk={onAsk}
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
