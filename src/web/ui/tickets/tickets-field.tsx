import { Paperclip, X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Ticket } from "../../../trip/records/booking.ts";
import { useTask } from "../../data/api/use-task.ts";
import { addAttachment } from "../../data/attachments/attachments.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { Button, IconButton } from "../button.tsx";
import { useValidity } from "../fields/use-validity.ts";
import { pickFile } from "../files/pick-file.ts";
import { ErrorNotice } from "../status/problem-list.tsx";
import { TicketLink } from "./ticket-list.tsx";
import styles from "./tickets.module.css";

interface Props {
  value: Ticket[] | undefined;
  onChange(tickets: Ticket[]): void;
}

/** A file is checked as it is chosen, and belongs to the booking once its form is saved. */
export function TicketsField({ value = [], onChange }: Props): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const { busy, error, run } = useTask();
  // Blocks saving until the file has been read.
  const unfinished = useValidity(busy ? t("tickets.wait") : undefined);
  const adder = useRef<HTMLButtonElement>(null);
  // Use the latest props, because the form may change while the file is read.
  const latest = useRef({ value, onChange });
  useLayoutEffect(() => {
    latest.current = { value, onChange };
  });
  const add = (file: File): Promise<void> =>
    run(async () => {
      const added = await addAttachment(slug, file);
      latest.current.onChange([...latest.current.value, { name: file.name, ...added }]);
    });
  const remove = (ticket: Ticket): void => {
    adder.current?.focus();
    onChange(value.filter((other) => other !== ticket));
  };
  return (
    <fieldset className={styles.field}>
      <legend>{t("tickets.title")}</legend>
      {value.length > 0 && (
        <ul>
          {value.map((ticket) => (
            <li key={ticket.file}>
              <TicketLink ticket={ticket} />
              <IconButton
                icon={X}
                label={t("editor.remove-of", { label: ticket.name })}
                onClick={() => remove(ticket)}
              />
            </li>
          ))}
        </ul>
      )}
      <Button ref={adder} icon={Paperclip} busy={busy} onClick={() => pickFile(add)}>
        {t("tickets.add")}
      </Button>
      <input {...unfinished.input} className="visually-hidden" tabIndex={-1} aria-hidden />
      {error === undefined ? (
        <p className={styles.hint}>{t(busy ? "tickets.wait" : "tickets.hint")}</p>
      ) : (
        <ErrorNotice error={error} />
      )}
    </fieldset>
  );
}
