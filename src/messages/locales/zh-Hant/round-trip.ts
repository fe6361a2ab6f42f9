import type { Chinese } from "../../catalogue.ts";
import type en from "../en/round-trip.ts";

export default {
  "help.request": "用於 handoff 與 chat 格式：要請 AI 助理做的事",
  "policy.draft": "草稿只會更動目前的行程。已發布的旅程維持不變，草稿沒有的內容（例如筆記與預訂）也不受影響。",
  "policy.result":
    "只會套用勾選的變更。AI 助理作業期間你所做的修改都會保留；它刪除、改寫或改動預訂的部分，要等你勾選才會套用。",
  "error.handoff-imported": "這是你自己的需求。請先交給 AI 助理，再把它的回覆貼到這裡。",
  "error.envelope-imported": "這是伺服器包在草稿外的封套。請只匯入其中「draft」的內容。",
  "error.trip-for-draft":
    "這份內容屬於旅行「{{slug}}」，但這裡沒有這趟旅行。請先匯入該旅行；若 slug 被改過，請改回原本的。",
  "error.wrong-packet":
    "這不是對你需求的回覆，因此沒有任何變更。若是變更清單或旅行檔案，仍然可以審閱；否則請 AI 助理依需求中的格式（travelpages-agent-result-v1）回覆。",
  "error.draft-stale": "旅行在第 {{base}} 版之後已有變更。請讀取第 {{newest}} 版後再修改一次。",
  "problem.draft-block-empty": "請填寫 title 或 nodeId。",
  "problem.slugs-differ": "草稿屬於「{{draft}}」，旅行卻是「{{trip}}」。兩處都請填寫交接檔中的 slug。",
  "problem.draft-phase-split": "階段「{{phase}}」的日子必須相連。請讓這一天使用相鄰日子的 phaseId，或另取新的。",
  "warning.unknown-mask": "{{mask}} 看起來是被遮蔽的號碼，但這趟旅行中沒有對應的內容，因此照原樣保留。",
  "warning.base-unknown": "它指定的版本不存在（最新為第 {{newest}} 版），因此改與上次匯出的內容比較。",
  "warning.draft-node": "找不到節點「{{node}}」，因此這個安排沒有地點。",
  "warning.draft-route": "「{{pair}}」不是這一天的兩個安排，因此略過這段路線。",
} satisfies Chinese<typeof en>;
