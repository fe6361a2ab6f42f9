import type { Chinese } from "../../catalogue.ts";
import type en from "../en/imported-items.ts";

export default {
  "error.no-plan-in-text":
    "這段文字裡找不到日期、時間、預訂或地點清單。如果它是行程，請在每一天的開頭加上「第 1 天」或日期，或請 AI 助理改寫。",
  "error.nothing-usable": "裡面沒有可以帶進旅行的內容。",
  "error.only-cancels": "這個檔案只有取消通知。請把它匯入含有這些預訂的旅行。",
  "warning.cancelled": "「{{title}}」已取消，因此不會匯入。",
  "warning.ends-before-start": "「{{title}}」的結束時間早於開始時間。已保留開始時間，請確認結束時間。",
  "warning.left-deleted_other": "有 {{count, number}} 個項目先前已從旅行中刪除，因此略過：{{names}}。",
  "policy.brought": "這個檔案只會新增和更新。你自己的修改都會保留；除非檔案取消了某個項目，否則不會刪除任何內容。",
  "error.no-events": "這個行事曆裡沒有任何活動。",
  "error.too-many-repeats": "其中的重複活動超過 {{limit, number}} 次。請把它匯入某趟旅行，就只會帶入旅行期間的活動。",
  "error.no-reservation": "裡面沒有 Wendbook 能直接讀取的預訂資料。可以在 App 的匯入畫面請 AI 助理幫你判讀。",
  "error.broken-mail": "這封郵件已損毀。請從郵件程式重新儲存。",
  "error.page-too-deep": "這個網頁的標籤巢狀超過 {{limit, number}} 層。",
  "calendar.cut-off": "檔案在「{{title}}」的中途就結束了，因此略過這個活動。",
  "calendar.no-start": "「{{title}}」沒有可讀取的開始時間，因此略過。",
  "calendar.no-event": "「{{title}}」是待辦事項或筆記，不是活動，因此略過。",
  "calendar.bad-line": "第 {{line}} 行無法讀取，「{{title}}」會略過該行匯入。",
  "calendar.stray-line": "活動以外有一行無法讀取，已略過。",
  "calendar.bad-end": "「{{title}}」的結束時間無法讀取，請確認所需時間。",
  "calendar.bad-rule": "「{{title}}」的重複規則無法套用，可能缺少重複的場次。",
  "calendar.repeats": "「{{title}}」還會繼續重複，只匯入 {{first, date}} 至 {{last, date}} 的場次。",
  "calendar.repeats-elsewhere": "「{{title}}」的重複場次都不在旅行期間，因此略過。",
  "calendar.far_other": "有 {{count, number}} 個活動與旅行相隔超過 {{days}} 天，因此略過，例如：{{names}}。",
  "calendar.zone": "無法辨識時區「{{value}}」，其時間會視為當地時間。",
  "warning.no-date": "「{{title}}」沒有可讀取的日期，因此放入候補。",
  "confirmation.bad-block": "第 {{number}} 段預訂資料不完整或已損毀，已略過。",
  "confirmation.copy-request": "複製給 AI 助理的請求",
  "calendar.range": "「{{title}}」從某一次起都有變動，但這裡只改了那一次，請檢查之後的場次。",
  "confirmation.ask":
    "這封確認信只有給人看的文字，Wendbook 無法直接讀取。請複製請求，貼到 ChatGPT、Claude 或其他 AI 助理的對話中，再把回覆帶回來。請求裡會包含確認信的內容。",
  "confirmation.answer": "貼上 AI 助理的回覆",
  "calendar.alarms": "行事曆的提示必須是在開始前的確切時間，才會成為提醒。這些行程有提示未匯入：{{names}}。",
  "warning.far-end": "「{{title}}」的結束時間離開始時間太遠。已保留開始時間，請確認結束時間。",
} satisfies Chinese<typeof en>;
