import type { Chinese } from "../../catalogue.ts";
import type en from "../en/tpnote.ts";

export default {
  "tpnote.policy": "新增與修改已預先勾選。會刪除內容或更動預訂的變更，需由你自行勾選。套用後仍可全部復原。",
  "tpnote.dangling": "「{{list}}」中沒有 id 為 {{id}} 的{{noun}}。請填入其中已有的 id。",
  "tpnote.ends-before-start": "結束時間 {{end}} 早於開始時間 {{start}}。請填入相同或更晚的時間。",
  "tpnote.leg-day": "路段 {{label}} 的 dayID 必須與兩端的安排相同，也就是 {{id}}。",
  "tpnote.one-way-link": "「{{item}}」與預訂「{{booking}}」之間只有單向連結。",
  "tpnote.amount": "「{{value}}」無法解讀為金額，因此以 0 計算。匯出時會保留原本的寫法。",
  "tpnote.other-plan": "{{id}} 是另一份計畫的 id。這趟旅行的 id 是 {{expected}}，請以最新匯出的檔案為準。",
  "tpnote.ignored": "「{{key}}」不屬於變更集，已略過。",
  "tpnote.hint": "是指「{{option}}」嗎？",
  "tpnote.option": "這裡不能使用「{{value}}」。{{hint}}請填入下列其中之一：{{options}}。",
  "tpnote.option-missing": "缺少這個值。請填入下列其中之一：{{options}}。",
  "tpnote.action": "變更集不能對 {{entity}} 執行 {{action}}。可用的動作有：{{options}}。",
  "tpnote.version-1": "第 1 版只允許 update 和 move。若要 {{action}}，請將 version 設為 2。",
  "tpnote.change-key": "動作為 {{action}} 的變更不能有「{{key}}」。{{hint}}可用的鍵有：{{options}}。",
  "tpnote.values-key": "這裡沒有「{{key}}」這個欄位。{{hint}}可用的欄位有：{{options}}。",
  "tpnote.other-action": "「{{key}}」不能用 update 修改。請改用動作「{{action}}」。",
  "tpnote.leg-unscheduled": "路段 {{label}} 有一端尚未排入任何一天，因此略過。",
  "tpnote.leg-route": "路段只有 transportMode，沒有時間、距離或路線。請移除「{{key}}」。",
  "tpnote.required": "缺少這個值。請在 values 中加入「{{name}}」。",
  "tpnote.link-required":
    "這裡需要一個 {{entity}}。請加入 {{name}}ID 並填入匯出檔中的 id，或加入 {{name}}Ref 並填入這份變更集所建立的 entityRef。",
  "tpnote.value-missing": "缺少這個值。請以字串填入欄位的新值；空字串會清除文字。",
  "tpnote.note-destination": "筆記必須屬於某一天。請加入 destinationDayID 或 destinationDayRef。",
  "tpnote.note-too-far": "筆記的時間與所屬日程相差超過 {{limit, number}} 天。請檢查年份。",
  "tpnote.id-and-ref": "{{name}}ID 與 {{name}}Ref 只能擇一填寫。",
  "tpnote.not-uuid": "「{{value}}」不是 UUID。請從匯出檔複製 id；若是這份變更集所建立的紀錄，請改用 {{name}}Ref。",
  "tpnote.create-with-id": "新紀錄還沒有 id。請移除 entityID，改用 entityRef 為它命名。",
  "tpnote.ref-missing": "缺少這個值。請用簡短且不重複的 entityRef 為新紀錄命名。",
  "tpnote.id-missing": "缺少這個值。請將匯出檔中該 {{entity}} 的 id 複製到 entityID。",
  "tpnote.id-unknown":
    "這趟旅行從未有過 id 為 {{id}} 的 {{entity}}。請從最新的匯出檔複製 id；若是這份變更集所建立的紀錄，請改用 {{name}}Ref。",
  "tpnote.id-entity": "{{id}} 是某個 {{actual}} 的 id。請填入 {{entity}} 的 id。",
  "tpnote.ref-repeated": "entityRef「{{ref}}」已在 {{first}} 建立。每筆新紀錄都要有自己的名稱。",
  "tpnote.ref-entity": "「{{ref}}」建立的是 {{actual}}。請填入 {{entity}} 的 entityRef。",
  "tpnote.ref-is-uuid": "沒有任何變更建立「{{ref}}」。若是匯出檔中的紀錄，請改用 {{name}}ID。",
  "tpnote.ref-dangling":
    "沒有任何變更建立「{{ref}}」。{{hint}}請以這個 entityRef 建立 {{entity}}，或改用 {{name}}ID 並填入匯出檔中的 id。",
} satisfies Chinese<typeof en>;
