import type { Chinese } from "../../catalogue.ts";
import type en from "../en/folders.ts";

export default {
  "error.not-a-folder": "這裡沒有可讀取的旅行資料夾檔案。旅行資料夾裡應有 meta.json，以及 places/、meals/ 和 days/。",
  "error.several-folders": "這裡有好幾個旅行資料夾（{{names}}），請選擇其中一個。",
  "error.broken-zip": "這個 zip 檔已損毀或不完整，請重新下載或壓縮。",
  "error.unknown-zip": "這個 zip 檔裡沒有 Wendbook 能讀取的內容，例如含有 meta.json、places/ 或 days/ 的旅行資料夾。",
  "cause.link": "它是連結，而旅行資料夾裡的連結不會被開啟",
  "problem.file-link": "這是連結，不會被開啟。請把檔案本身放在這裡。",
  "problem.file-special": "這不是一般的檔案。",
  "problem.file-denied": "無法開啟，請檢查權限。",
  "problem.file-encoding": "無法確定它的文字編碼，請另存為 UTF-8。",
  "problem.file-too-large": "超過 20 MiB 的上限。",
  "problem.day-file-name": "每一天的檔案請以天數命名，例如 days/day-1.json。",
  "problem.weather-undated":
    "這裡沒有任何一個鍵是日期。請寫成以日期（如 2027-04-06）為鍵的物件，或每一項都有 date 的清單。",
  "warning.stop-time": "「{{value}}」不是時間，已略過。請寫成 7:30 AM 這樣的格式。",
  "warning.stop-overnight": "{{value}} 比抵達時間還早，因此視為隔天。",
  "warning.drive-distance": "「{{value}}」不是距離，已略過。請寫成 62 mi 或 100 km 這樣的格式。",
  "warning.drive-duration": "「{{value}}」不是時間長度，已略過。請寫成 1h 15m 這樣的格式。",
  "warning.place-unlocated": "「{{name}}」沒有座標，不會出現在地圖上。請補上 lat 和 lng。",
  "warning.budget": "「{{value}}」不是單一金額，已略過。請寫每人的上限，例如 40。",
  "warning.not-candidate": "已選擇「{{name}}」，但它不在這一餐的候選名單裡。",
  "change.files": "記下 {{files}} 目前的內容",
  "policy.held": "其餘存檔的內容已加入旅行。這些變更動到你改過或已預訂的項目，或是檔案不見了，所以先等你決定。",
  "cli.check.bad-files": "這個資料夾裡有些檔案無法使用，其餘的可以。",
  "cli.export.others": "這些檔案原本就在，而且不屬於這趟旅行，已保留不動：{{files}}",
} satisfies Chinese<typeof en>;
