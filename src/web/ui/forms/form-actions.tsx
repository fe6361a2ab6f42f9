import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";

export function FormActions({ submit, onCancel }: { submit?: string; onCancel(): void }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Button onClick={onCancel}>{t("app.cancel")}</Button>
      <Button type="submit" variant="primary">
        {submit ?? t("app.save")}
      </Button>
    </>
  );
}
