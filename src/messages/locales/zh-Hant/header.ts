import type { Chinese } from "../../catalogue.ts";
import type en from "../en/header.ts";

export default {
  "header.sample": "範例",
  "header.sample-hint": "供試用的旅行，並非真實的行程",
  "header.group.look": "檢視",
  "header.group.trip": "這趟旅行",
  "header.group.files": "檔案",
  "header.to-confirm": "待確認",
  "header.bookings": "所有預訂",
  "header.matrix": "交通矩陣",
  "header.history": "版本紀錄",
  "header.details": "旅行資訊",
  "header.dates": "變更日期",
  "header.reset": "重設…",
  "header.import": "匯入檔案…",
  "header.import-hint": "先審閱，確認後才會套用",
  "header.group.app": "偏好設定",
  "header.publish": "發布…",
  "header.moved-on": "有未發布的變動",
} satisfies Chinese<typeof en>;
