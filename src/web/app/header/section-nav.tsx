import { Ticket, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useOpen } from "../../data/overlay.ts";
import { Link, showInPlanner, useRoute } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu.tsx";
import { SECTIONS, type Section, sectionOf } from "../sections.ts";
import styles from "./section-nav.module.css";

const viewOf = ({ name, Page }: Section): string | undefined => Page && name;

export function useSection(): Section {
  const route = useRoute();
  return sectionOf(route.page === "planner" ? route.view : undefined);
}

function Links({ sections, current }: { sections: readonly Section[]; current: string }): ReactNode {
  const { t } = useWords();
  const route = useRoute();
  if (route.page !== "planner") return undefined;
  return sections.map((section) => (
    <Link
      key={section.name}
      href={plannerUrl(route.slug, route.dayId, viewOf(section))}
      title={t(`section.${section.name}`)}
      aria-current={section.name === current ? "page" : undefined}
    >
      <section.icon />
      {t(`section.${section.name}`)}
    </Link>
  ));
}

/** The header's section links: tabs on a wide screen, and a menu on a narrow one. */
export function SectionTabs(): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const { name, within } = useSection();
  return (
    <>
      <nav className={styles.tabs} aria-label={t("section.all")}>
        <Links sections={SECTIONS.filter((section) => !section.within)} current={within ?? name} />
      </nav>
      <Menu variant="secondary" label={t(`section.${name}`)} className={styles.menu}>
        {SECTIONS.map((section) => (
          <MenuItem key={section.name} icon={section.icon} onSelect={() => showInPlanner({ view: viewOf(section) })}>
            {t(`section.${section.name}`)}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={Ticket} onSelect={() => open({ kind: "bookings" })}>
          {t("header.bookings")}
        </MenuItem>
        <MenuItem icon={Users} onSelect={() => open({ kind: "share" })}>
          {t("header.share")}
        </MenuItem>
      </Menu>
    </>
  );
}
