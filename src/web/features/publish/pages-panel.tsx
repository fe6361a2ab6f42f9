import { BookOpen, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { INDEX, recommendationsPath } from "../../../pages/paths.ts";
import type { Recommendations } from "../../../publish/recommendations.ts";
import { account } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { api } from "../../data/api/client.ts";
import { useChanges, useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialogs/confirm.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { MarkdownButtons } from "../../ui/markdown-buttons.tsx";
import { PageVisibility } from "../../ui/page-visibility.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./publish.module.css";

function Erase({ page, onClose }: { page: Recommendations; onClose(): void }): ReactNode {
  const { t } = useWords();
  const task = useTask();
  return (
    <Confirm
      title={t("pages.remove-ask")}
      confirm={t("pages.erase")}
      busy={task.busy}
      onConfirm={() => task.run(() => api.removeRecommendations(page.slug).then(onClose))}
      onClose={onClose}
    >
      <p>{t("pages.remove-hint", { title: page.title })}</p>
      <ErrorNotice error={task.error} />
    </Confirm>
  );
}

/** Links to the published pages, and offers the guide for making a recommendation page. */
export function PagesPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const list = useFetched("pages", api.recommendations);
  const { error, change } = useChanges(list);
  // Fetched in advance, because some browsers allow copying only right after a click.
  const guide = useFetched("guide", api.recommendationsGuide);
  const [erasing, setErasing] = useState<Recommendations>();
  const { value: text } = guide;
  const erased = (): void => {
    setErasing(undefined);
    list.reload();
  };
  return (
    <Panel title={t("pages.title")} onClose={onClose}>
      <section className={styles.group}>
        <h3>{t("pages.journeys")}</h3>
        <p className={styles.aside}>{t("pages.journeys-hint")}</p>
        <div className={styles.buttons}>
          <Button icon={BookOpen} onClick={() => location.assign(`/${INDEX}`)}>
            {t("pages.index")}
          </Button>
        </div>
      </section>
      <section className={styles.group}>
        <h3>{t("pages.recommendations")}</h3>
        <p className={styles.aside}>{t("pages.guide-hint")}</p>
        <Pending on={list.value ? guide : list} />
        {text && (
          <MarkdownButtons
            text={text}
            fileName="recommendations.md"
            copyLabel={t("pages.copy-guide")}
            downloadLabel={t("pages.download-guide")}
          />
        )}
        {list.value && <ErrorNotice error={error} />}
        <ul className={styles.list}>
          {list.value?.pages.map((page) => {
            const link = account.get()?.accounts && list.value?.links[page.slug];
            return (
              <li key={page.slug}>
                <div>
                  <a href={`/${recommendationsPath(page.slug)}`}>{page.title}</a>
                  <IconButton
                    icon={Trash2}
                    label={t("pages.remove", { title: page.title })}
                    onClick={() => setErasing(page)}
                  />
                </div>
                {link && (
                  <PageVisibility
                    page={link}
                    privateLabel={t("pages.only-me")}
                    onChoose={(visibility) =>
                      change(() => requests.setRecommendationsVisibility(page.slug, visibility))
                    }
                  />
                )}
              </li>
            );
          })}
        </ul>
      </section>
      {erasing && <Erase page={erasing} onClose={erased} />}
    </Panel>
  );
}
