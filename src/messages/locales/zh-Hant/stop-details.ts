import type { Chinese } from "../../catalogue.ts";
import type en from "../en/stop-details.ts";

export default {
  "details.edit": "編輯",
  "details.more": "更多動作",
  "details.about": "關於這個地點",
  "details.confirmation": "確認碼",
  "details.copy": "複製 {{code}}",
  "details.date": "{{date, day}}",
  "details.date-time": "{{date, day}} {{time, clock}}",
  "details.no-day": "還沒排進任何一天",
  "details.leave-by": "最晚 {{time, clock}} 出發",
  "details.from": "起點：{{place}}",
  "details.check-in": "{{date, day}} 入住",
  "details.check-out": "{{date, day}} 退房",
  "details.from-time": "{{time, clock}} 起",
  "details.by-time": "{{time, clock}} 前",
  "details.draft": "有尚未儲存的變更。按「編輯」即可繼續。",
} satisfies Chinese<typeof en>;
