import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { briefFacts, type Fact, handbookOf, profileFacts } from "../../../messages/handbook.ts";
import type { Profile } from "../../../trip/records/profile.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { MarkdownButtons } from "../../ui/markdown-buttons.tsx";
import { Step } from "../../ui/review/workspace.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./agent.module.css";
import { BriefEditor } from "./brief-editor.tsx";
import { ProfileEditor } from "./profile-editor.tsx";

function Facts({ facts, edit, onEdit }: { facts: Fact[]; edit: string; onEdit(): void }): ReactNode {
  return (
    <>
      {facts.length > 0 && (
        <dl className={styles.facts}>
          {facts.map(({ label, values }) => (
            <div key={label}>
              <dt>{label}</dt>
              {[...new Set(values)].map((value) => (
                <dd key={value}>{value}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
      <div className={styles.buttons}>
        <Button icon={Pencil} onClick={onEdit}>
          {edit}
        </Button>
      </div>
    </>
  );
}

/** The context given to agents: the trip's brief, the traveller's profile, and the handbook that combines them. */
export function Background({ guide }: { guide: string }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { slug } = useSession();
  const trip = useSessionState((state) => state.trip);
  const [editing, setEditing] = useState<"brief" | "profile">();
  const fetched = useFetched("profile", api.profile);
  const [saved, setSaved] = useState<Profile>();
  const profile = saved ?? fetched.value;
  const handbook = profile && handbookOf(words, { trip, slug, profile, guide });
  const close = (): void => setEditing(undefined);
  return (
    <>
      <Step title={t("brief.title")}>
        <p>{t("brief.hint")}</p>
        <Facts facts={briefFacts(words, trip.plan)} edit={t("brief.edit")} onEdit={() => setEditing("brief")} />
      </Step>
      <Step title={t("profile.title")}>
        <p>{t("profile.hint")}</p>
        {profile && (
          <Facts facts={profileFacts(words, profile)} edit={t("profile.edit")} onEdit={() => setEditing("profile")} />
        )}
        <ErrorNotice error={fetched.error} action={<Button onClick={fetched.reload}>{t("app.retry")}</Button>} />
      </Step>
      {handbook && (
        <Step title={t("handbook.title")}>
          <p>{t("handbook.hint")}</p>
          <MarkdownButtons
            text={handbook}
            fileName={`${slug}.handbook.md`}
            copyLabel={t("handbook.copy")}
            downloadLabel={t("handbook.download")}
          />
          <Collapsible title={t("handbook.read")}>
            <pre className={styles.handbook}>{handbook}</pre>
          </Collapsible>
        </Step>
      )}
      {editing === "brief" && <BriefEditor onClose={close} />}
      {editing === "profile" && profile && <ProfileEditor seen={profile} onSaved={setSaved} onClose={close} />}
    </>
  );
}
