import type { Chinese } from "../../catalogue.ts";
import type en from "../en/assistant-requests.ts";

export default {
  "progress.reading-trip": "正在閱讀你的行程",
  "progress.starting-trip": "正在構思新的旅行",
  "progress.reading-days": "正在查看每天的細節",
  "progress.saved-places": "正在查看你儲存的地點",
  "progress.searching-map": "正在搜尋地圖",
  "progress.place": "正在查看地點資訊",
  "progress.travel": "正在計算交通時間",
  "progress.fitting": "正在尋找合適的時段",
  "progress.ordering": "正在尋找最佳順序",
  "progress.planning-days": "正在把地點分配到各天",
  "progress.fixes": "正在尋找解決方法",
  "progress.drafting": "正在草擬變更",
  "progress.checking": "正在對照時間表檢查",
  "progress.correcting": "正在修正檢查發現的問題",
  "progress.reading-text": "正在閱讀文字",

  "notice.errors-remain_other": "這些變更會造成 {{count}} 個 AI 助理無法解決的問題，請在審閱時確認。",
  "notice.nothing-proposed": "沒有提出任何變更。",
  "notice.ended-early": "提案已經完成，但 AI 助理沒能寫完回覆。{{cause}}",

  "error.assistant-no-model": "AI 助理還沒有模型。請在應用程式中設定，或使用 WENDBOOK_ASSISTANT_MODEL。",
  "error.assistant-step-limit": "AI 助理用了太多步驟仍未完成，請一次只要求一件事。",
  "error.assistant-token-limit": "這次需求已達 token 上限，請一次少問幾天。",
  "error.assistant-time-limit": "AI 助理未能在 {{minutes}} 分鐘內完成。請縮小需求，或改用較快的模型。",
  "error.assistant-long-reply": "模型的回覆太長而被截斷，請一次少問幾天。",
  "error.assistant-filtered": "供應商拒絕回答這個需求，請換個說法。",
  "error.assistant-silent": "模型沒有回答。請再試一次，或改用其他模型。",
  "error.assistant-stopped": "AI 助理已停止，沒有任何變更。",
  "error.assistant-unusable-answer": "無法從模型的回答讀出項目。請再試一次，或改用其他模型。",

  "help.ask": "請 AI 助理提出變更",
  "help.ask-text": "你的需求，用自己的話說即可",
  "help.ask-revise": "修改這份等待中的提案",
  "help.ask-yes": "套用預設勾選的變更",
  "help.inbox": "列出等待中的提案，或審閱其中一份",
  "help.inbox-id": "要審閱的提案",
  "cli.inbox.empty": "沒有等待中的提案。",
  "cli.inbox.needs-id": "請指定要套用的提案。執行 wendbook inbox 可列出提案的 ID。",
  "cli.inbox.preview": "尚未變更任何內容。加上 --yes 套用勾選的變更，或用 --all 套用全部。",
  "cli.ask.waiting":
    "尚未變更任何內容。提案在應用程式的收件匣等待審閱。若要套用，請執行 wendbook inbox {{id}} --yes；若要修改，請加上 --revise {{id}} 再問一次。",
} satisfies Chinese<typeof en>;
