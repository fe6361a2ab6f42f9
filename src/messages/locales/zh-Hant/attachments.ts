import type { Chinese } from "../../catalogue.ts";
import type en from "../en/attachments.ts";

export default {
  "error.attachment-type": "這個檔案不是 JPEG、PNG、WebP、PDF 或錢包票卡，或是檔案不完整。",
  "error.attachment-size": "這個檔案超過 {{limit}} MB。",
  "error.attachment-id": "附件的 ID 須為 8 到 64 個英數字、連字號或底線。",
  "error.no-such-attachment": "找不到這個檔案，可能已被清除。",
  "error.not-a-photo": "這個瀏覽器無法將此檔案讀成圖片。",
  "attachments.left-out_other": "匯出的檔案不含這趟旅行的 {{count}} 個票券與照片；伺服器的備份才會包含。",
  "warning.attachments-absent_other": "檔案提到 {{count}} 個票券與照片，但不含檔案本身，匯入後請重新加入。",
} satisfies Chinese<typeof en>;
