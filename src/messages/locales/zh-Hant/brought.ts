import type { Chinese } from "../../catalogue.ts";
import type en from "../en/brought.ts";

export default {
  "error.nothing-usable": "裡面沒有可以帶進行程的內容。",
  "error.only-cancels": "這個檔案只有取消通知。請把它匯入含有這些預訂的行程。",
  "warning.cancelled": "「{{title}}」已取消，因此不會匯入。",
  "warning.ends-before-start": "「{{title}}」的結束時間早於開始時間。已保留開始時間，請確認結束時間。",
  "warning.left-deleted_other": "有 {{count, number}} 個項目先前已從行程刪除，因此略過：{{names}}。",
  "policy.brought": "這個檔案只會新增和更新。你自己的修改都會保留；除非檔案取消了某個項目，否則不會刪除任何內容。",
} satisfies Chinese<typeof en>;
