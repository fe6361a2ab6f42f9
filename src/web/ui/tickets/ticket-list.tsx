import { ExternalLink, FileText, QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { attachmentIdOf } from "../../../trip/records/attachments.ts";
import type { Ticket } from "../../../trip/records/booking.ts";
import { useAttachmentUrl } from "../../data/attachments/use-attachment-url.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { Dialog } from "../dialogs/dialog.tsx";
import { Notice } from "../status/notice.tsx";
import styles from "./tickets.module.css";

function Viewer({ name, url, onClose }: { name: string; url: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [isMissing, setMissing] = useState(false);
  const whole = (
    <Button icon={ExternalLink} onClick={() => open(url, "_blank", "noreferrer")}>
      {t("tickets.full-size")}
    </Button>
  );
  // Rendered in a portal, because it may open from inside a form and forms cannot nest.
  return createPortal(
    <Dialog title={name} actions={!isMissing && whole} onClose={onClose}>
      {isMissing ? (
        <Notice tone="warn">{t("tickets.missing")}</Notice>
      ) : (
        <img className={styles.picture} src={url} alt={name} onError={() => setMissing(true)} />
      )}
    </Dialog>,
    document.body,
  );
}

/** A picture opens over the page, and a PDF in the browser's own viewer. */
export function TicketLink({ ticket }: { ticket: Ticket }): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const url = useAttachmentUrl(attachmentIdOf(ticket.file) ?? "none");
  const name = ticket.name || t("tickets.one");
  const shared = { className: styles.ticket, "aria-label": t("tickets.open", { name }) };
  if (!ticket.type.startsWith("image/")) {
    // A blob URL inherits this page's content security policy, which blocks the PDF viewer, so download it instead.
    return (
      <a {...shared} href={url} download={url?.startsWith("blob:") ? name : undefined} target="_blank" rel="noreferrer">
        <FileText /> <span>{name}</span>
      </a>
    );
  }
  return (
    <>
      <button type="button" {...shared} onClick={() => setOpen(true)}>
        <QrCode /> <span>{name}</span>
      </button>
      {isOpen && url && <Viewer name={name} url={url} onClose={() => setOpen(false)} />}
    </>
  );
}

export function TicketList({ tickets = [] }: { tickets: readonly Ticket[] | undefined }): ReactNode {
  if (tickets.length === 0) return undefined;
  return (
    <ul className={styles.list}>
      {tickets.map((ticket) => (
        <li key={ticket.file}>
          <TicketLink ticket={ticket} />
        </li>
      ))}
    </ul>
  );
}
