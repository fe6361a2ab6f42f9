import type { ReactNode } from "react";
import { describeError, problemsOf } from "../../data/api/errors.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Notice } from "./notice.tsx";
import styles from "./status.module.css";

export function ProblemList({ problems }: { problems: readonly { path: string; message: string }[] }): ReactNode {
  const distinct = new Map(problems.map((problem) => [`${problem.path} ${problem.message}`, problem]));
  if (distinct.size === 0) return null;
  return (
    <ul className={styles.problems}>
      {[...distinct].map(([key, { path, message }]) => (
        <li key={key}>
          {message} {path && <code>{path}</code>}
        </li>
      ))}
    </ul>
  );
}

/** Shows any thrown error as a translated message, with its problems. Shows nothing for `undefined`. */
export function ErrorNotice({ error, action }: { error: unknown; action?: ReactNode }): ReactNode {
  const words = useWords();
  if (error === undefined) return null;
  return (
    <Notice tone="bad" alert action={action}>
      {describeError(words, error)}
      <ProblemList problems={problemsOf(words, error)} />
    </Notice>
  );
}
