import type { ReactNode } from "react";
import type { Words } from "../../../messages/words.ts";
import { ACTIONS, type Action } from "../../../review/change.ts";
import type { RecordDiff } from "../../../review/compare.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Group, runsOf, usePaged } from "../lists.tsx";
import { Badge, type Tone } from "../status/badge.tsx";
import { dayName } from "../trip/day-names.ts";
import { Values } from "./change-row.tsx";
import styles from "./comparison.module.css";

const TONES: Record<Action, Tone> = { add: "good", update: "neutral", move: "neutral", delete: "bad" };

/** `2 added · 1 moved` */
export function tallyOf({ t }: Words, contrasts: RecordDiff[]): string {
  return ACTIONS.flatMap((action) => {
    const total = contrasts.filter((one) => one.action === action).length;
    return total > 0 ? t(`revisions.tally.${action}`, { total }) : [];
  }).join(" · ");
}

/** Lists differences grouped under their day's name, unless `headed` is false. */
export function Comparison({ contrasts, headed = true }: { contrasts: RecordDiff[]; headed?: boolean }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const [shown, more] = usePaged(contrasts);
  return (
    <div className={styles.comparison}>
      {runsOf(shown, ({ day }) => day).map(([day, run]) => (
        <Group key={day?.id ?? ""} title={headed && (day ? dayName(words, day) : t("tools.whole-trip"))}>
          {run.map(({ key, action, noun, label, differences }) => (
            <li key={key} className={styles.contrast}>
              <Badge tone={TONES[action]}>{t(`revisions.action.${action}`)}</Badge>
              <div>
                <b>{say(label)}</b> <small>{say(noun)}</small>
                {differences.map((difference) => (
                  <p key={difference.field.code}>
                    <small>{say(difference.field)}</small> <Values {...difference} />
                  </p>
                ))}
              </div>
            </li>
          ))}
        </Group>
      ))}
      {more}
    </div>
  );
}
