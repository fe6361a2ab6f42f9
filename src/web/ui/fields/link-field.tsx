import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { safeLink } from "../../../trip/text/safe-link.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./field.module.css";
import { Field } from "./field.tsx";

interface Props {
  label: string;
  inputMode?: "url" | "email" | "tel";
  value: string;
  onChange(value: string): void;
}

/** A text field that also offers a link when its value is a URL, an email address or a phone number. */
export function LinkField({ label, onChange, ...input }: Props): ReactNode {
  const { t } = useWords();
  const href = safeLink(input.value);
  const name = t("editor.follow", { target: input.value });
  return (
    <Field label={label}>
      {(control) => (
        <div className={styles.linked}>
          <input
            {...input}
            {...control}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            onChange={(event) => onChange(event.target.value)}
          />
          {href && (
            <a href={href} target="_blank" rel="noreferrer" aria-label={name} title={name}>
              <ExternalLink />
            </a>
          )}
        </div>
      )}
    </Field>
  );
}
