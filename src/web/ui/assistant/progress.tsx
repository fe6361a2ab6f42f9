import { Check, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Message } from "../../../trip/message.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./progress.module.css";

const MAX_FINISHED = 4;

/** The assistant's last few steps. Only the current one is announced. */
export function Progress({ steps }: { steps: readonly Message[] }): ReactNode {
  const { t, say } = useWords();
  const finished = [...steps.entries()].slice(-MAX_FINISHED - 1, -1);
  const current = steps.at(-1);
  return (
    <div className={styles.progress}>
      {finished.map(([number, step]) => (
        <p key={number}>
          <Check /> {say(step)}
        </p>
      ))}
      <p role="status">
        <LoaderCircle /> {current ? say(current) : t("ask.starting")}
      </p>
    </div>
  );
}
