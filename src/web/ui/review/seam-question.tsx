import type { ReactNode, Ref } from "react";
import type { SeamOption } from "../../../formats/json/continuation.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { reveal } from "../reveal.ts";
import styles from "./seam-question.module.css";

interface Props {
  ref: Ref<HTMLFieldSetElement>;
  options: SeamOption[];
  onChoose(index: number): void;
}

/** Shows each way in which two parts of a reply can be joined. None is chosen for the person. */
export function SeamQuestion({ ref, options, onChoose }: Props): ReactNode {
  const { t } = useWords();
  return (
    <fieldset ref={ref} tabIndex={-1} className={styles.question}>
      <legend>{t("agent.seam")}</legend>
      <p role="status">{t("agent.seam-hint")}</p>
      <div ref={reveal} className={styles.options}>
        {options.map(({ before, seam, after }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an option is known by its position
          <button key={index} type="button" onClick={() => onChoose(index)}>
            …{before}
            <mark>{seam}</mark>
            {after}…
          </button>
        ))}
      </div>
    </fieldset>
  );
}
