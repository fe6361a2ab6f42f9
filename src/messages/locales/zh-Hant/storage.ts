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
  "cli.backup.done": "已將 {{contents}}備份到 {{path}}",
  "cli.restore-backup.ask": "要以 {{date}} 的 {{contents}}取代 {{where}} 中的所有資料嗎？現有資料會先備份。",
  "cli.restore-backup.done": "已從 {{date}} 的備份還原 {{contents}}。",
  "cli.restore-backup.previous": "原有的資料保存在 {{path}}",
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
  "error.too-many-zip": "內容超過 {{limit, number}} 個壓縮檔內的檔案的上限。",
  "error.trip-too-large":
    "這趟旅行會大到匯出後無法再匯入：連同已發布的版本，上限是 {{limit}} MiB 與 {{values, number}} 個值。請移除較長的軌跡，或把旅行拆開。",
  "error.log-level": "WENDBOOK_LOG 必須是下列其中之一：{{levels}}。",
  "problem.database-said": "{{cause}}",
} satisfies Chinese<typeof en>;
