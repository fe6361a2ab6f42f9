import { Check, ListChecks, Plus } from "lucide-react";
import { type ReactNode, useRef } from "react";
import {
  addOpenQuestion,
  type OpenQuestion,
  openQuestionsOf,
  resolveOpenQuestion,
} from "../../../trip/edits/open-questions.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Select, TextField } from "../../ui/fields/field.tsx";
import styles from "../../ui/lists.module.css";
import { DayLink, Group, runsOf, usePaged } from "../../ui/lists.tsx";
import { useReadOnly } from "../../ui/read-only.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { dayOptions } from "../../ui/trip/day-names.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";

export function ToConfirm({ onClose }: { onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useDraft("to-confirm");
  const list = useRef<HTMLDivElement>(null);
  const [shown, more] = usePaged(openQuestionsOf(plan));
  const [text, setText] = useDraftState(draft, "text", "");
  const [dayId, setDayId] = useDraftState(draft, "day", "");
  const isBlank = text.trim() === "";

  const add = async (): Promise<void> => {
    if (!isBlank && (await edit(addOpenQuestion(plan, plan.days.get(dayId), text)))) setText("");
  };
  const resolve = (doubt: OpenQuestion): void => {
    // The pressed button is removed with its row, so move the focus to the list.
    list.current?.focus({ preventScroll: true });
    edit(resolveOpenQuestion(plan, doubt), t("doubts.resolved"));
  };
  const readOnly = useReadOnly();
  const composer = (
    <div className={styles.compose}>
      <TextField label={t("doubts.new")} value={text} onChange={setText} />
      <Select
        label={t("doubts.about")}
        value={dayId}
        options={[{ value: "", label: t("tools.whole-trip") }, ...dayOptions(words, plan)]}
        onChange={setDayId}
      />
      <Button type="submit" icon={Plus} disabled={isBlank}>
        {t("doubts.add")}
      </Button>
    </div>
  );
  return (
    <Panel title={t("header.to-confirm")} actions={!readOnly && composer} onSubmit={add} onClose={onClose}>
      <div ref={list} tabIndex={-1} className={styles.stack}>
        {shown.length === 0 && (
          <EmptyState icon={ListChecks} title={t("doubts.none")}>
            {t("doubts.none-hint")}
          </EmptyState>
        )}
        {runsOf(shown, ({ day }) => day).map(([day, doubts]) => (
          <Group key={day?.id ?? ""} title={day ? <DayLink day={day} onLeave={onClose} /> : t("tools.whole-trip")}>
            {doubts.map((doubt) => (
              <li key={doubt.index} className={styles.row}>
                <p>{doubt.text}</p>
                <Button
                  edits
                  icon={Check}
                  aria-label={t("doubts.resolve-of", { text: doubt.text })}
                  onClick={() => resolve(doubt)}
                >
                  {t("doubts.resolve")}
                </Button>
              </li>
            ))}
          </Group>
        ))}
        {more}
      </div>
    </Panel>
  );
}
