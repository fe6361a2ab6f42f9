import { Eye, EyeOff, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AssistantStatusReply } from "../../../api/assistant-settings.ts";
import { equal } from "../../../trip/json.ts";
import { account } from "../../data/account.ts";
import { assistantSettings } from "../../data/api/assistant-settings.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../button.tsx";
import { Confirm } from "../dialogs/confirm.tsx";
import { Panel } from "../dialogs/dialog.tsx";
import { Pending } from "../fetched.tsx";
import { TextField } from "../fields/field.tsx";
import { reveal } from "../reveal.ts";
import { Notice } from "../status/notice.tsx";
import { ErrorNotice } from "../status/problem-list.tsx";
import { showToast } from "../status/toast.tsx";
import styles from "./assistant-setup.module.css";
import { ModelFields } from "./model-fields.tsx";
import { savedForm, serverOf } from "./model-form.ts";

interface Props {
  /** Also called after saving, so read the status again then. */
  onClose(): void;
}

function WhatIsShared(): ReactNode {
  const { t } = useWords();
  return (
    <section className={styles.shared}>
      <h3>{t("assistant-setup.shared")}</h3>
      <p>
        <Eye /> {t("assistant-setup.shared.shown")}
      </p>
      <p>
        <EyeOff /> {t("assistant-setup.shared.hidden")}
      </p>
      <p>
        <ShieldCheck /> {t("assistant-setup.shared.proposes")}
      </p>
    </section>
  );
}

function RemoveModel({ onRemoved }: { onRemoved(): void }): ReactNode {
  const { t } = useWords();
  const [isAsking, setIsAsking] = useState(false);
  const { busy, error, run } = useTask();
  return (
    <>
      <Button variant="quiet" className={styles.remove} onClick={() => setIsAsking(true)}>
        {t("assistant-setup.remove")}
      </Button>
      {isAsking && (
        <Confirm
          title={t("assistant-setup.remove-title")}
          confirm={t("assistant-setup.remove")}
          busy={busy}
          onConfirm={() => run(() => assistantSettings.remove().then(onRemoved))}
          onClose={() => setIsAsking(false)}
        >
          <p>{t("assistant-setup.remove-text")}</p>
          <ErrorNotice error={error} />
        </Confirm>
      )}
    </>
  );
}

function OwnerSetup({ status, onClose }: Props & { status: AssistantStatusReply }): ReactNode {
  const { t } = useWords();
  const hasAccounts = useStore(account)?.accounts;
  const [form, setForm] = useState(savedForm(status));
  const [limit, setLimit] = useState(String(status.dailyLimit));
  const [tested, setTested] = useState<typeof form>();
  const { busy, error, run } = useTask();
  const { fromEnvironment, offline } = status.setup ?? {};
  const isChanged = !equal(form, savedForm(status));
  const isLimitChanged = Number(limit) !== status.dailyLimit;
  const submit = async (): Promise<void> => {
    const settings = { ...serverOf(form, status), model: form.model };
    if (isChanged || !isLimitChanged) {
      setTested(undefined);
      await assistantSettings.test(settings);
      if (!isChanged) return setTested(form);
      await assistantSettings.save(settings);
    }
    if (isLimitChanged) await assistantSettings.limit(Number(limit));
    showToast({
      text: isChanged ? t("assistant-setup.ready", { model: form.model }) : t("assistant-setup.limit-saved"),
    });
    onClose();
  };
  const unchangedLabel = isLimitChanged ? "app.save" : "assistant-setup.test";
  const actions = (
    <>
      {status.model && !fromEnvironment && <RemoveModel onRemoved={onClose} />}
      <Button type="submit" variant="primary" busy={busy}>
        {t(isChanged || !status.model ? "assistant-setup.test-and-save" : unchangedLabel)}
      </Button>
    </>
  );
  return (
    <Panel title={t("header.assistant-setup")} actions={actions} onSubmit={() => run(submit)} onClose={onClose}>
      {offline && <Notice>{t("error.assistant-offline")}</Notice>}
      {fromEnvironment ? (
        <p>{t("assistant-setup.from-environment", { model: form.model, url: form.url })}</p>
      ) : (
        <ModelFields status={status} form={form} onChange={setForm} />
      )}
      {(error !== undefined || tested === form) && (
        <div ref={reveal}>
          <ErrorNotice error={error} />
          {error === undefined && (
            <Notice tone="good" alert>
              {t("assistant-setup.works", { model: form.model })}
            </Notice>
          )}
        </div>
      )}
      {hasAccounts && (
        <TextField
          type="number"
          required
          min={0}
          max={10_000}
          label={t("assistant-setup.limit")}
          hint={t("assistant-setup.limit-hint")}
          value={limit}
          onChange={setLimit}
        />
      )}
      <WhatIsShared />
    </Panel>
  );
}

/** The owner chooses the assistant's model here. Anyone else sees which it is, and what it is shown. */
export function AssistantSetup({ onClose }: Props): ReactNode {
  const { t } = useWords();
  const fetched = useFetched("assistant", assistantSettings.status);
  const status = fetched.value;
  // The panel waits for the status, so that it opens once and at its full size.
  if (!status && fetched.error === undefined) return null;
  const isSwitchedOff = status?.setup?.fromEnvironment && !status.model;
  if (status?.maySetUp && !isSwitchedOff) return <OwnerSetup status={status} onClose={onClose} />;
  const withoutModel = isSwitchedOff ? "assistant-setup.switched-off" : "assistant-setup.ask-owner";
  return (
    <Panel title={t("header.assistant-setup")} onClose={onClose}>
      <Pending on={fetched} />
      {status && (
        <p>{status.configured ? t("assistant-setup.chosen", { model: status.model ?? "" }) : t(withoutModel)}</p>
      )}
      <WhatIsShared />
    </Panel>
  );
}
