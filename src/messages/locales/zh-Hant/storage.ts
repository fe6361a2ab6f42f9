import type { Chinese } from "../../catalogue.ts";
import type en from "../en/storage.ts";

export default {
  "help.database": "PostgreSQL 的位址，用來取代資料夾中的資料庫檔案（預設：WENDBOOK_DATABASE）",
  "help.backup": "把所有資料寫成一個備份檔，伺服器執行中也可以",
  "help.backup-file": "要寫入的檔案",
  "help.restore-backup": "以備份檔的內容取代所有資料",
  "help.restore-backup-file": "由「wendbook backup」產生的檔案",
  "cli.backup.trips_other": "{{count, number}} 趟旅行",
  "cli.backup.attachments_other": "{{count, number}} 個附件",
  "cli.backup.contents": "{{trips}}和 {{attachments}}",
  "cli.backup.done": "已將 {{database}} 的 {{contents}}備份到 {{path}}",
  "cli.restore-backup.ask": "要以 {{date}} 的 {{contents}}取代 {{where}} 中的所有資料嗎？現有資料會先備份。",
  "cli.restore-backup.done": "已從 {{date}} 的備份還原 {{contents}}到 {{database}}。",
  "cli.restore-backup.previous": "原有的資料保存在 {{path}}",
  "cli.backup.variable-ignored":
    "雖然設定了 WENDBOOK_DATABASE，但因為指定了 --data，所以使用 {{database}}。若要使用 PostgreSQL，請加上 --database。",
  "cli.backup.lost-attachment": "旅行「{{trip}}」的附件 {{attachment}} 已損毀，未納入備份。",
  "cli.backup.damaged-trip": "旅行「{{trip}}」已損毀，可讀取的部分都已備份。",
  "cli.backup.lost-rows": "資料表 {{table}} 有部分資料已損毀，未納入備份。",
  "cli.backup.earlier": "先前的備份可能含有這次缺少的資料，已另存為 {{path}}",
  "cli.restore-backup.access-present": "密碼、成員、登入狀態、權杖與連結都維持還原前的樣子。",
  "cli.restore-backup.access-backup": "這個資料庫原本沒有帳號，因此密碼、成員、登入狀態、權杖與連結都沿用備份的內容。",
  "cli.restore-backup.access-ended":
    "撤銷紀錄已遺失，因此所有登入狀態、權杖、訂閱網址與邀請都已失效。密碼、成員與頁面連結沿用備份的內容。",
  "error.backup-of-nothing":
    "資料庫中沒有任何旅行，但備份檔 {{path}} 中有，因此沒有取代它。請還原該備份，或換一個名稱。",
  "error.emptied-database":
    "資料庫 {{path}} 已被清空。請用「wendbook restore-backup」還原備份，或刪除這個檔案重新開始。",
  "error.would-overwrite-database": "{{path}} 是資料庫的檔案，請換一個名稱。",
  "error.would-overwrite-backup": "{{path}} 是備份檔，請換一個名稱。",
  "error.backup-damaged": "備份檔 {{path}} 已損毀或不完整，因此沒有變更任何資料。",
  "error.backup-newer": "備份檔 {{path}} 來自較新的版本，請先升級 Wendbook 再還原。",
  "error.backup-foreign":
    "{{path}} 不是 Wendbook 的備份檔，因此沒有變更任何資料。若是單一旅行的檔案，請使用「wendbook import」。",
  "error.backup-in-the-way": "{{path}} 已存在且不是備份檔，請換一個名稱。",
  "error.backup-first": "必須先備份資料庫，但無法寫入 {{path}}（{{cause}}），因此沒有變更任何資料。",
  "error.nothing-to-back-up": "該位置沒有可備份的 Wendbook 資料庫，請檢查 --data 或 --database。",
  "error.database-address":
    "資料庫位址的格式應為 postgres://user:password@host/name，密碼中的 #、/ 或 ? 須以百分比編碼表示。",
  "error.database-unreachable": "目前連不上資料庫，請稍後再試。",
  "error.database-refused": "資料庫拒絕了 Wendbook 的存取，請檢查使用者、密碼與權限。",
  "error.database-missing": "PostgreSQL 中沒有這個名稱的資料庫，請先建立。",
  "error.database-encoding": "這個資料庫的編碼無法儲存所有語言，請改以 UTF8 建立。",
  "error.too-many-json": "內容超過 {{limit, number}} 個 JSON 值的上限。",
  "error.too-many-json-ld": "內容超過 {{limit, number}} 個字元的預訂資料（JSON-LD）的上限。",
  "error.too-many-xml": "內容超過 {{limit, number}} 個 XML 元素與屬性的上限。",
  "error.too-many-html": "內容超過 {{limit, number}} 個 HTML 元素與屬性的上限。",
  "error.too-many-points": "內容超過 {{limit, number}} 個座標的上限。",
  "error.too-many-cells": "內容超過 {{limit, number}} 個儲存格的上限。",
  "error.too-many-calendar": "內容超過 {{limit, number}} 個行事曆資料行與值的上限。",
  "error.too-many-mail-lines": "內容超過 {{limit, number}} 行郵件內容的上限。",
  "error.too-many-mail-parts": "內容超過 {{limit, number}} 個郵件區段的上限。",
  "error.too-many-dates": "內容超過 {{limit, number}} 個額外或排除日期的上限。",
  "error.too-many-zip": "內容超過 {{limit, number}} 個壓縮檔內的檔案的上限。",
  "error.trip-too-large":
    "這趟旅行會大到匯出後無法再匯入：連同已發布的版本，上限是 {{limit}} MiB 與 {{values, number}} 個值。請移除較長的軌跡，或把旅行拆開。",
  "error.log-level": "WENDBOOK_LOG 必須是下列其中之一：{{levels}}。",
  "problem.database-said": "{{cause}}",
} satisfies Chinese<typeof en>;
