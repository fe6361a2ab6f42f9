import { History } from "lucide-react";
import type { ReactNode } from "react";
import type { FormDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Notice } from "../status/notice.tsx";

/** Tells the user that the form was restored from a draft, and what saving it would overwrite. */
export function DraftNotice({ draft }: { draft: FormDraft }): ReactNode {
  const { t } = useWords();
  if (!draft.isRestored) return undefined;
  const overwritten = [...draft.overwritten.values()].flat();
  const texts = overwritten.flat().filter((value) => typeof value === "string");
  return (
    <>
      <Notice icon={History}>{t("editor.draft-restored")}</Notice>
      {overwritten.length > 0 && (
        <Notice tone="warn">
          {t("editor.draft-overwrites")}
          {[...new Set(texts)].map((text) => (
            <p key={text}>
              <q>{text}</q>
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
