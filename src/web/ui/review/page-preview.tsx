import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { classes } from "../classes.ts";
import styles from "./page-preview.module.css";
import { PaneSwitch } from "./workspace.tsx";

/** A frame's own address is the app's, so a link within the page is followed by hand, and any other opens a tab. */
function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link) return;
  event.preventDefault();
  const href = link.getAttribute("href") ?? "";
  if (href.startsWith("#")) link.ownerDocument.getElementById(href.slice(1))?.scrollIntoView();
  else open(link.href, "_blank", "noreferrer");
}

interface Props {
  /** The whole page, made with `/` for its root and without its script. */
  html: string;
  /** The id of the part to bring into view. */
  part?: string;
}

/** The page itself. It is redrawn in place, so that it keeps its scroll position and its mode. */
function PagePreview({ html, part }: Props): ReactNode {
  const { t } = useWords();
  const [first] = useState(html);
  const [page, setPage] = useState<Document | null>(null);
  useEffect(() => {
    page?.addEventListener("click", follow);
    return () => page?.removeEventListener("click", follow);
  }, [page]);
  useEffect(() => {
    if (!page) return;
    const mode = page.querySelector(":checked")?.id;
    page.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
    if (mode) page.getElementById(mode)?.click();
  }, [page, html]);
  useEffect(() => {
    if (part) page?.getElementById(part)?.scrollIntoView();
  }, [page, part]);
  return (
    <iframe
      title={t("publish.preview")}
      srcDoc={first}
      onLoad={(event) => setPage(event.currentTarget.contentDocument)}
    />
  );
}

/** What would change beside the page that it makes or, on a narrow screen, one at a time. */
export function BesidePage({ children, ...preview }: Props & { children: ReactNode }): ReactNode {
  const { t } = useWords();
  const [pane, setPane] = useState<"changes" | "page">("changes");
  return (
    <>
      <PaneSwitch<typeof pane>
        className={styles.switch}
        value={pane}
        onChange={setPane}
        labels={[
          ["changes", t("publish.pane-changes")],
          ["page", t("publish.pane-page")],
        ]}
      />
      <div className={styles.panes}>
        <div className={classes(styles.changes, pane !== "changes" && styles.away)}>{children}</div>
        <div className={classes(styles.page, pane !== "page" && styles.away)}>
          <PagePreview {...preview} />
        </div>
      </div>
    </>
  );
}
