import type { Chinese } from "../../catalogue.ts";
import type en from "../en/places.ts";

export default {
  "error.service-address": "{{name}} 必須是「off」或單純的網址，例如 {{usual}}。",
  "error.service-silent": "{{service}} 沒有回應。",
  "error.service-refused": "{{service}} 目前拒絕查詢，請稍後再試。",
  "error.service-nonsense": "無法讀取 {{service}} 的回覆。",
  "problem.name-needed": "請輸入名稱。",
  "problem.name-taken": "已經有「{{name}}」了，請換一個名稱。",
} satisfies Chinese<typeof en>;
