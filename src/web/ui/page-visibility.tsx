import type { ReactNode } from "react";
import { VISIBILITIES, type Visibility } from "../../trip/records/roles.ts";
import { useWords } from "../data/settings/settings.tsx";
import { sharedUrl } from "../data/shared-url.ts";
import { Button } from "./button.tsx";
import { SavedSelect } from "./fields/saved-select.tsx";
import { Copyable } from "./review/copy-button.tsx";

interface Props {
  page: { visibility: Visibility; path: string };
  /** Says who can open the page while it is private. */
  privateLabel: string;
  disabled?: boolean;
  onChoose(visibility: Visibility): void;
  /** Shown under the choice. */
  children?: ReactNode;
}

/** Chooses who can open a published page, and gives its link. */
export function PageVisibility({ page, privateLabel, disabled, onChoose, children }: Props): ReactNode {
  const { t } = useWords();
  const labelOf = (value: Visibility): string => (value === "private" ? privateLabel : t(`share.page.${value}`));
  return (
    <>
      <SavedSelect
        label={t("share.page-for")}
        disabled={disabled}
        value={page.visibility}
        options={VISIBILITIES.map((value) => ({ value, label: labelOf(value) }))}
        onSave={onChoose}
      />
      {children}
      {page.visibility !== "private" && <Copyable text={sharedUrl(page.path)} label={t("share.copy-page")} />}
      {page.visibility === "link" && !disabled && (
        <Button onClick={() => onChoose("link")}>{t("share.replace-link")}</Button>
      )}
    </>
  );
}
