import { CircleCheck, CircleDashed, CircleX, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type FileProgress, folderProgress, STAGES } from "../../../formats/palace/progress.ts";
import type { Words } from "../../../messages/words.ts";
import { message } from "../../../trip/message.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Group } from "../../ui/lists.tsx";
import { CopyButton } from "../../ui/review/copy-button.tsx";
import { Badge, type Tone } from "../../ui/status/badge.tsx";
import styles from "./research.module.css";

const LOOKS: Record<FileProgress["state"], { tone: Tone; icon: LucideIcon }> = {
  arrived: { tone: "good", icon: CircleCheck },
  doubtful: { tone: "warn", icon: TriangleAlert },
  bad: { tone: "bad", icon: CircleX },
  awaited: { tone: "neutral", icon: CircleDashed },
};
const MAX_SHOWN = 5;

/** Omit a line:column path, which the problem's message already includes. */
const whereOf = (path: string): string => (/^[\d:]*$/.test(path) ? "" : path);

function problemsText({ say }: Words, deliveries: readonly FileProgress[]): string {
  const lines = deliveries.flatMap(({ path, problems }) =>
    problems.map((problem) => `- ${`${path} ${whereOf(problem.path)}`.trim()}: ${say(problem)}`),
  );
  return lines.join("\n");
}

function Row({ path, state, holds, problems }: FileProgress): ReactNode {
  const { t, say } = useWords();
  const contents = say(holds.map(([table, count]) => message(`research.${table}`, { count })));
  return (
    <li className={styles.file} data-state={state}>
      <code>{path}</code>
      <Badge {...LOOKS[state]}>{t(`research.${state}`)}</Badge>
      {contents && <p>{state === "bad" ? t("research.kept", { contents }) : contents}</p>}
      {problems.length > 0 && (
        <ul>
          {problems.slice(0, MAX_SHOWN).map((problem) => (
            <li key={problem.path + say(problem)}>
              {whereOf(problem.path) && <code>{problem.path}</code>} {say(problem)}
            </li>
          ))}
          {problems.length > MAX_SHOWN && <li>{t("problem.more", { count: problems.length - MAX_SHOWN })}</li>}
        </ul>
      )}
    </li>
  );
}

/** Lists the files in the trip's folder, with any problems. */
export function Research({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const deliveries = folderProgress(useSessionState(({ trip }) => trip));
  const troubled = deliveries.filter(({ problems }) => problems.length > 0);
  const total = deliveries.length;
  const done = deliveries.filter(({ state }) => state === "arrived" || state === "doubtful").length;
  const rest = deliveries.filter(({ problems }) => problems.length === 0);
  const groups = [
    { title: t("research.troubled"), rows: troubled },
    ...STAGES.map((name) => ({ title: t(`research.stage.${name}`), rows: rest.filter(({ stage }) => stage === name) })),
  ];
  const copy = troubled.length > 0 && (
    <CopyButton text={() => problemsText(words, troubled)}>{t("research.copy")}</CopyButton>
  );
  return (
    <Panel title={t("header.research")} actions={copy || undefined} onClose={onClose}>
      <div className={styles.progress}>
        <p role="status">{t("research.progress", { done, total })}</p>
        <progress value={done} max={total} aria-hidden="true" />
      </div>
      {groups.map(
        ({ title, rows }) =>
          rows.length > 0 && (
            <Group key={title} title={title}>
              {rows.map((delivery) => (
                <Row key={delivery.path} {...delivery} />
              ))}
            </Group>
          ),
      )}
    </Panel>
  );
}
