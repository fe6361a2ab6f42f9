import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";

export function FormActions({
  submit,
  busy,
  onCancel,
}: {
  submit?: string;
  busy?: boolean;
  onCancel(): void;
}): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Button onClick={onCancel}>{t("app.cancel")}</Button>
      <Button type="submit" variant="primary" busy={busy}>
        {submit ?? t("app.save")}
      </Button>
    </>
  );
}
