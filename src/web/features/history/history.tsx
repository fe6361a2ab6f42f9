import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { Group, runsOf } from "../../ui/lists.tsx";
import { Workspace } from "../../ui/review/workspace.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { bylineOf, type HistoryEntry, localTimeOf } from "./entry.ts";
import styles from "./history.module.css";
import { type CompareMode, RevisionView } from "./revision-view.tsx";

/**
 * Fetches the newest revisions, at least down to `oldest`. All pages are refetched, because an undo marks an older
 * entry as undone.
 */
async function entriesDownTo(slug: string, oldest: number): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  let before: number | undefined;
  do {
    const page = await api.history(slug, before);
    entries.push(...page.entries);
    before = page.next ?? undefined;
  } while (before !== undefined && before > oldest);
  return entries;
}

export function History({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { slug } = useSession();
  const newest = useSessionState(({ revision }) => revision);
  const [oldest, setOldest] = useState(newest);
  const fetched = useFetched(`${newest} ${oldest}`, () => entriesDownTo(slug, oldest), { keepPreviousData: true });
  const entries = fetched.value ?? [];
  const last = entries.at(-1)?.number ?? 1;
  const [chosen, setChosen] = useState<number>();
  const [mode, setMode] = useState<CompareMode>("own");
  // A narrow screen shows either the list or the revision, and moves the focus with it. A wide one shows both.
  const [reading, setReading] = useState(false);
  const panes = useRef<HTMLDivElement>(null);
  const showPane = (toRevision: boolean): void => {
    flushSync(() => setReading(toRevision));
    const row = panes.current?.querySelector<HTMLElement>("[aria-current=true]");
    (row?.offsetParent ? row : panes.current?.querySelector<HTMLElement>("section[tabindex]"))?.focus();
  };
  const shown = entries.find(({ number }) => number === chosen) ?? entries[0];

  return (
    <Workspace title={t("header.history")} note={t("revisions.note")} onClose={onClose}>
      <div ref={panes} className={styles.panes} data-reading={reading}>
        <nav aria-label={t("revisions.list")} className={styles.list}>
          <Pending on={fetched} />
          {runsOf(entries, (entry) => localTimeOf(entry).date).map(([date, run]) => (
            <Group key={run.at(-1)?.number} title={words.date(date)}>
              {run.map((entry) => (
                <li key={entry.number}>
                  <button
                    type="button"
                    aria-current={entry === shown}
                    className={styles.entry}
                    onClick={() => {
                      setChosen(entry.number);
                      showPane(true);
                    }}
                  >
                    <span>
                      {words.say(entry.summary)}{" "}
                      {entry === entries[0] && <Badge tone="good">{t("revisions.current")}</Badge>}
                      {entry.undone && <Badge>{t("revisions.undone")}</Badge>}
                    </span>{" "}
                    <small>{bylineOf(words, entry)}</small>
                  </button>
                </li>
              ))}
            </Group>
          ))}
          {last > 1 && <Button onClick={() => setOldest(last - 1)}>{t("revisions.older")}</Button>}
        </nav>
        {shown && (
          <RevisionView
            key={shown.number}
            entry={shown}
            mode={mode}
            onMode={setMode}
            onBack={() => showPane(false)}
            onRestored={onClose}
          />
        )}
      </div>
    </Workspace>
  );
}
