import { LifeBuoy, Navigation, Pencil, Phone, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Safety as Sheet } from "../../../trip/records/preparation.ts";
import { directionsUrl } from "../../../trip/text/directions.ts";
import { dialLink } from "../../../trip/text/safe-link.ts";
import { ONLY, type Place } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { PlaceCard } from "../../ui/places/place-card.tsx";
import rowStyles from "../../ui/rows.module.css";
import { SectionCard, SectionPage } from "../../ui/section-page.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { Checklist } from "./checklist.tsx";
import styles from "./prepare.module.css";
import { SafetyEditor } from "./safety-editor.tsx";

/** Known descriptions of mobile signal in imported files. Other text is shown unchanged. */
const SIGNALS = [
  ["bad", "none", /^(none|no (signal|service|coverage)|dead( zone)?|無訊號)$/i],
  ["warn", "patchy", /^(partial|spotty|patchy|weak|limited|intermittent|時有時無)$/i],
  ["good", "full", /^(full|good|strong|良好)$/i],
] as const;

function Signal({ status }: { status: string }): ReactNode {
  const { t } = useWords();
  const known = SIGNALS.find(([, , words]) => words.test(status.trim()));
  return known ? <Badge tone={known[0]}>{t(`safety.signal.${known[1]}`)}</Badge> : <small>{status}</small>;
}

function Contact({ name, phone, notes }: NonNullable<Sheet["contacts"]>[number]): ReactNode {
  const href = dialLink(phone);
  const Row = href ? "a" : "p";
  return (
    <li>
      <Row className={styles.contact} href={href}>
        <Phone />
        <span>
          {name} {notes && <small>{notes}</small>}
        </span>{" "}
        <b>{phone}</b>
      </Row>
    </li>
  );
}

function Hospital({ place }: { place: Place }): ReactNode {
  const { t } = useWords();
  return (
    <PlaceCard place={place}>
      <a className={styles.out} href={directionsUrl("google", place)} target="_blank" rel="noreferrer">
        <Navigation /> {t("safety.directions")}
      </a>
    </PlaceCard>
  );
}

/** Emergency information, the most urgent first. */
export function Safety(): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const [editing, setEditing] = useState(false);
  const { contacts, hospitalIds, crashProtocol, coverage, checklist }: Partial<Sheet> = plan.safety.get(ONLY) ?? {};
  const isEmpty = !(contacts || hospitalIds || crashProtocol || coverage || checklist);
  const edit = (
    <Button
      edits
      icon={isEmpty ? Plus : Pencil}
      variant={isEmpty ? "primary" : "secondary"}
      onClick={() => setEditing(true)}
    >
      {t(isEmpty ? "safety.add" : "map.edit")}
    </Button>
  );
  return (
    <SectionPage title={t("section.safety")} actions={!isEmpty && edit}>
      {isEmpty && (
        <EmptyState icon={LifeBuoy} title={t("safety.none")} actions={edit}>
          {t("safety.none-hint")}
        </EmptyState>
      )}
      {(contacts || crashProtocol) && (
        <div className={styles.columns}>
          {contacts && (
            <SectionCard title={t("safety.contacts")}>
              <ul className={styles.contacts}>
                {contacts.map((contact, i) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a contact has no identity but its position
                  <Contact key={i} {...contact} />
                ))}
              </ul>
            </SectionCard>
          )}
          {crashProtocol && (
            <SectionCard title={t("safety.protocol")}>
              <ol className={styles.steps}>
                {crashProtocol.map((step, i) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its position
                  <li key={i}>{step}</li>
                ))}
              </ol>
            </SectionCard>
          )}
        </div>
      )}
      {hospitalIds && (
        <SectionCard title={t("safety.hospitals")}>
          <ul className={styles.wrapping}>
            {[...new Set(hospitalIds)]
              .flatMap((id) => plan.places.get(id) ?? [])
              .map((place) => (
                <Hospital key={place.id} place={place} />
              ))}
          </ul>
        </SectionCard>
      )}
      <div className={styles.columns}>
        {coverage && (
          <SectionCard title={t("safety.coverage")}>
            <ul className={rowStyles.rows}>
              {coverage.map(({ segment, status }, i) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a stretch has no identity but its position
                <li key={i}>
                  <span>{segment}</span> <Signal status={status} />
                </li>
              ))}
            </ul>
          </SectionCard>
        )}
        {checklist && (
          <SectionCard title={t("safety.checklist")}>
            <Checklist titles={checklist} />
          </SectionCard>
        )}
      </div>
      {editing && <SafetyEditor onClose={() => setEditing(false)} />}
    </SectionPage>
  );
}
