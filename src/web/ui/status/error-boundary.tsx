import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { EmptyState } from "./empty-state.tsx";

function Failure(): ReactNode {
  const { t } = useWords();
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      {t("app.reload")}
    </Button>
  );
  return (
    <EmptyState page icon={TriangleAlert} title={t("app.crashed")} actions={reload}>
      {t("app.crashed-hint")}
    </EmptyState>
  );
}

/** Shows `fallback`, or a page that offers to reload, when its children fail to load or to draw. */
export class ErrorBoundary extends Component<{ fallback?: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? (this.props.fallback ?? <Failure />) : this.props.children;
  }
}
