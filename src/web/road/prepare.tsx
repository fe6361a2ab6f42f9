import type { ReactNode } from "react";
import { byRank } from "../../trip/queries.ts";
import { SectionCard, SectionPage } from "../planner/sections/section-page.tsx";
import type { SectionProps } from "../planner/sections/sections.ts";
import { useWords } from "../settings/settings.tsx";
import { usePlan } from "../sync/session-context.ts";

export function Prepare(_props: SectionProps): ReactNode {
  const { t } = useWords();
  const items = [...usePlan().packing.values()].sort(byRank);
  return (
    <SectionPage title={t("section.prepare")}>
      <SectionCard title={t("packing.title")}>
        <ul>
          {items.map(({ id, title }) => (
            <li key={id}>{title}</li>
          ))}
        </ul>
      </SectionCard>
    </SectionPage>
  );
}
