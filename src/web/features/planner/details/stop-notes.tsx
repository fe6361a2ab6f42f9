import { Link } from "lucide-react";
import type { ReactNode } from "react";
import { lookUp } from "../../../../trip/records/references.ts";
import { safeLink } from "../../../../trip/text/safe-link.ts";
import type { Stop } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { FactLine } from "../../../ui/places/fact-line.tsx";
import { Section } from "./sections.tsx";
import styles from "./stop-details.module.css";

/** What is written about these stops: their own text, attached details and notes. Hidden if there is nothing. */
export function StopNotes({ stops }: { stops: readonly Stop[] }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const details = stops.flatMap(({ id }) => lookUp(plan.details, "stopId", id)).sort((a, b) => a.rank - b.rank);
  const notes = stops.flatMap(({ id }) => lookUp(plan.notes, "parentId", id));
  const paragraph = (key: string, text: string | undefined): ReactNode =>
    text && (
      <p key={key} className={styles.text}>
        {text}
      </p>
    );
  return (
    <Section title={t("editor.notes")}>
      {stops.map((stop) => paragraph(stop.id, stop.details))}
      {details.map(({ id, kind, title, value, body }) => {
        const href = kind === "link" ? safeLink(value) : undefined;
        return (
          <div key={id}>
            {href ? (
              <FactLine icon={Link} label={t("kind.link")} text={title || value} href={href} />
            ) : (
              <b>{title || t(`kind.${kind}`)}</b>
            )}
            {!href && paragraph("value", value)}
            {paragraph("body", body)}
          </div>
        );
      })}
      {notes.map(({ id, title, body }) => (
        <div key={id}>
          <b>{title}</b>
          {paragraph("body", body)}
        </div>
      ))}
    </Section>
  );
}
