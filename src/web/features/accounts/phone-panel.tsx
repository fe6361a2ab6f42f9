import { type ReactNode, useState } from "react";
import { encode } from "uqr";
import { account, readAccount } from "../../data/account.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { sharedOrigins } from "../../data/shared-url.ts";
import { useStore } from "../../data/store.ts";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { Copyable } from "../../ui/review/copy-button.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { NetworkSetup } from "./network-setup.tsx";
import { Part } from "./parts.tsx";

const PORT = location.port || "80";
const PORT_FLAG = PORT === "4780" ? "" : ` --port ${PORT}`;

function QrCode({ url }: { url: string }): ReactNode {
  const { t } = useWords();
  const { data, size } = encode(url, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className={styles.code} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("phone.code", { url })}>
      <path d={squares.join("")} />
    </svg>
  );
}

function Https(): ReactNode {
  const { t } = useWords();
  const label = t("phone.copy-command");
  return (
    <Part title={t("phone.https")}>
      <Notice>{t("phone.needs-https")}</Notice>
      <p>{t("phone.https-first")}</p>
      <Copyable text={`tailscale serve --bg ${PORT}`} label={label} />
      <p>{t("phone.https-then")}</p>
      <Copyable text={`wendbook serve${PORT_FLAG} --public-url https://NAME.ts.net`} label={label} />
    </Part>
  );
}

function Scan(): ReactNode {
  const { t } = useWords();
  const origins = sharedOrigins();
  const [origin, setOrigin] = useState(origins[0] ?? "");
  const url = origin + location.pathname + location.search;
  return (
    <Part title={t("phone.scan")}>
      <QrCode url={url} />
      <Copyable text={url} label={t("access.copy-address")} />
      {origins.length > 1 && (
        <Select
          label={t("phone.address")}
          value={origin}
          options={origins.map((value) => ({ value, label: value }))}
          onChange={setOrigin}
        />
      )}
      <p className={styles.quiet}>{t(url.startsWith("https:") ? "phone.scan-secure" : "phone.scan-plain")}</p>
    </Part>
  );
}

export function PhonePanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  // The computer may have joined another network since the page was opened.
  const { value, error } = useFetched("account", readAccount);
  const isReachable = Boolean(useStore(account)?.addresses.length);
  return (
    <Panel title={t("header.phone")} onClose={onClose}>
      <ErrorNotice error={error} />
      {value && (
        <>
          {isReachable && <Scan />}
          <NetworkSetup />
          {!sharedOrigins()[0]?.startsWith("https:") && <Https />}
        </>
      )}
    </Panel>
  );
}
