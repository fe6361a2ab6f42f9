import { LifeBuoy } from "lucide-react";
import type { ReactNode } from "react";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { SectionPage } from "../../ui/section-page.tsx";
import { Packing } from "./packing.tsx";
import styles from "./prepare.module.css";
import { Weather } from "./weather.tsx";

export function Prepare(): ReactNode {
  const { t } = useWords();
  const safety = (
    <Button icon={LifeBuoy} onClick={() => showInPlanner({ view: "safety" })}>
      {t("section.safety")}
    </Button>
  );
  return (
    <SectionPage title={t("section.prepare")} actions={safety}>
      <div className={styles.columns}>
        <Packing />
        <Weather />
      </div>
    </SectionPage>
  );
}
