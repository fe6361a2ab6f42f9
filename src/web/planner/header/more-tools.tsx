import { Download, Ellipsis, Globe, Keyboard } from "lucide-react";
import type { ReactNode } from "react";
import { api, type ExportFormat } from "../../api/client.ts";
import { describeError } from "../../api/errors.ts";
import { useWords } from "../../settings/settings.tsx";
import { SettingsChoices } from "../../settings/settings-menu.tsx";
import { useSession } from "../../sync/session-context.ts";
import { download } from "../../ui/download.ts";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useOpen } from "../overlay.ts";
import styles from "./header.module.css";

const FORMATS: ExportFormat[] = ["wendbook", "tpnote", "travelpages"];

export function MoreTools(): ReactNode {
  const words = useWords();
  const { t } = words;
  const session = useSession();
  const open = useOpen();
  const save = async (format: ExportFormat): Promise<void> => {
    try {
      await session.flush();
      download(await api.exportTrip(session.slug, format));
    } catch (error) {
      showToast({ tone: "bad", text: describeError(words, error) });
    }
  };
  return (
    <Menu label={t("planner.more")} icon={Ellipsis} className={styles.more}>
      {FORMATS.map((format) => (
        <MenuItem
          key={format}
          icon={Download}
          hint={t(`planner.download.${format}-hint`)}
          onSelect={() => save(format)}
        >
          {t(`planner.download.${format}`)}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Globe} onSelect={() => open({ kind: "zone" })}>
        {t("planner.zone.set")}
      </MenuItem>
      <MenuItem icon={Keyboard} onSelect={() => open({ kind: "shortcuts" })}>
        {t("day.shortcuts")}
      </MenuItem>
      <MenuSeparator />
      <SettingsChoices />
    </Menu>
  );
}
