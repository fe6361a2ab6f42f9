import type { Chinese } from "../../catalogue.ts";
import type en from "../en/stays.ts";

export default {
  "stay.check-in-time": "最早入住時間",
  "stay.check-out-time": "最晚退房時間",
  "stay.contact": "聯絡方式與備註",
  "stay.more": "照片與相關安排",
  "stay.edit-stop": "編輯安排「{{label}}」",
  "stay.nights_other": "{{count}} 晚",
  "stay.check-in-from": "{{time, clock}} 起入住",
  "stay.check-out-by": "{{date, day}} {{time, clock}} 前退房",
} satisfies Chinese<typeof en>;
