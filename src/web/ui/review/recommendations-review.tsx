import { type ReactNode, useCallback, useMemo } from "react";
import { recommendationsPage } from "../../../pages/recommendations.ts";
import { withPageChanges } from "../../../publish/recommendation-changes.ts";
import type { Review } from "../../../review/review.ts";
import { toggle } from "../../../review/selection.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { Notice } from "../status/notice.tsx";
import { ChangeList } from "./change-list.tsx";
import { Reopened, Warnings } from "./findings.tsx";
import { BesidePage } from "./page-preview.tsx";
import type { ReviewViewProps } from "./review-view.tsx";
import { Footer, Heading } from "./workspace.tsx";

/** A recommendation packet's changes, beside a preview of the page with the ticked ones. */
export function RecommendationsReview(props: ReviewViewProps & Required<Pick<Review, "page">>): ReactNode {
  const { review, page, origin, selected, revised, busy, failure, onSelect, onApply, onDismiss } = props;
  const { t } = useWords();
  const { changes } = review;
  const html = useMemo(
    () => recommendationsPage(withPageChanges(page.before, page.after, selected), { root: "/" }),
    [page, selected],
  );
  const onToggle = useCallback((id: string) => onSelect((old) => toggle(changes, old, id)), [changes, onSelect]);
  return (
    <>
      <BesidePage html={html}>
        <Heading above={`${t("recommending.page")} · ${origin}`}>{page.after.title}</Heading>
        {changes.length === 0 && <Notice tone="good">{t("recommending.same")}</Notice>}
        <Warnings warnings={review.warnings} />
        <ChangeList whole={t("recommending.page")} {...{ changes, selected, revised, onToggle }} />
      </BesidePage>
      <Footer alert={failure || (revised && <Reopened />)} status={t("recommending.hint")}>
        <Button onClick={onDismiss}>{t("reviewing.dismiss")}</Button>
        <Button variant="primary" busy={busy} disabled={selected.size === 0} onClick={onApply}>
          {t("recommending.publish")}
        </Button>
      </Footer>
    </>
  );
}
