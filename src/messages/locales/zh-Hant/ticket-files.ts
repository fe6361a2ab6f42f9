import type { Chinese } from "../../catalogue.ts";
import type en from "../en/ticket-files.ts";

export default {
  "error.pdf-password": "這份 PDF 有密碼保護。請先開啟並列印成新的 PDF，再匯入新檔。",
  "error.broken-pdf": "這份 PDF 已損毀或不完整，請重新下載。",
  "error.scanned-pdf":
    "這份 PDF 的頁面是圖片（例如掃描檔），沒有可讀取的文字。請改貼上確認信的文字，或把 PDF 附加到旅行中的某個安排。",
  "error.no-barcode":
    "這張圖片裡找不到登機證條碼，而圖片中的文字不會被讀取。請在相簿 App 複製文字後貼上，或把圖片附加到旅行中的某個安排。",
  "error.other-barcode": "這張圖片裡的條碼不是登機證條碼，看不出時間與地點。請把圖片附加到旅行中的某個安排。",
  "error.broken-picture": "這張圖片已損毀或不完整，請重新儲存。",
  "error.picture-kind": "無法從這種圖片讀取條碼。請先截圖，再匯入截圖。",
  "error.broken-pass": "這張錢包票卡已損毀，請重新下載。",
  "error.pass-not-ticket": "這張錢包票卡是會員卡或優惠券，沒有可加入的交通或活動。你可以把它附加到旅行中的某個安排。",
  "error.barcode-year": "登機證條碼只有日期，沒有年份。請提供接近航班的日期，例如 --start-date 2027-05-01。",
  "error.word-file": "這是文書處理軟體的文件。請複製其中的文字後貼上，或另存為 PDF。",
  "error.slides": "這是簡報檔。請複製其中的文字後貼上，或另存為 PDF。",
  "error.outlook-message": "這是 Outlook 專用格式的郵件。請複製其中的文字後貼上，或另存為 .eml。",
  "error.web-archive": "這是 Safari 封存的網頁。請開啟後複製文字並貼上。",
  "error.recording": "這是影片或錄音。請改以文字貼上行程。",
  "error.archive": "這是壓縮檔。請先解壓縮，再匯入其中的檔案。",
  "error.left-out.pdf":
    "這個伺服器在 Cloudflare Workers 上執行，容納不下 PDF 讀取功能。請複製 PDF 的文字後貼上，或把 PDF 附加到旅行中的某個安排。",
  "error.left-out.barcodes":
    "這個伺服器在 Cloudflare Workers 上執行，容納不下條碼讀取功能。請改貼上確認信的文字，或把圖片附加到旅行中的某個安排。",
  "error.too-many-pages": "內容超過 {{limit, number}} 頁的上限。請把需要的頁面列印成新的 PDF。",
  "error.too-many-pdf-text": "內容超過 {{limit, number}} 個字元的上限。請把需要的頁面列印成新的 PDF。",
  "error.too-many-pixels": "圖片超過 {{limit, number}} 像素的上限。請裁切到只剩條碼。",
  "error.too-many-passes": "內容超過 {{limit, number}} 張票券的上限，請分批匯入。",
  "error.too-many-boarding-legs": "內容超過 {{limit, number}} 個航班的上限，請分批匯入。",
  "warning.pdf-font": "PDF 中有些文字的字型無法讀取，請對照 PDF 檢查結果。",
  "warning.pdf-pictures_other": "第 {{pages}} 頁沒有文字，因此未讀取。",
  "warning.barcode-time": "登機證條碼只有「{{title}}」的日期，沒有時間。請在旅行中確認時間。",
  "warning.ticket-size": "檔案超過 {{limit}} MB，因此不會附加為票券。",
  "warning.attachment-unread": "附件「{{name}}」沒有提到任何預訂，因此未匯入。",
  "attach.stop": "把「{{name}}」留作這個安排的票券",
  "attach.option": "{{date, day}} · {{title}}",
  "attach.choose": "選擇安排…",
  "attach.button": "附加",
  "attach.done": "已附加到「{{title}}」",
  "attach.elsewhere": "若要留作票券，請開啟它所屬的旅行，再把檔案拖放進去。",
} satisfies Chinese<typeof en>;
