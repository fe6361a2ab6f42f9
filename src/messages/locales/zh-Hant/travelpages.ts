import type { Chinese } from "../../catalogue.ts";
import type en from "../en/travelpages.ts";

export default {
  "policy.source":
    "這份檔案會成為已發布的旅程，其中的地點與交通時間規則會加入你的行程。你排好的日程與安排，以及你改過的文字，都會維持原樣。",
  "error.weekday-mismatch": "內容中的星期與日期不符。請確認哪一個才正確；目前沒有做任何更動。",
  "problem.weekday": "「{{label}}」的星期不對：{{date}} 是「{{weekday}}」。請改為「{{right}}」，或修改 isoDate。",
  "problem.slug": "「{{value}}」不是有效的代稱，請只用小寫英文字母、數字和連字號，例如 kyoto-2027。",
  "problem.day-number": "這是第 {{expected}} 天，編號卻是 {{n}}。天數必須從 1 開始連續編號。",
  "problem.day-order": "{{date}} 早於前一天的 {{previous}}，請依日期順序排列。",
  "problem.block-empty": "請填入 node，或填入 type 與 title。",
  "problem.unknown-node": "找不到節點「{{node}}」。請將它加入 planning.nodes，或改用其中已有的 id。",
  "problem.plan-without-day": "沒有第「{{key}}」天。鍵必須是 1 到 {{count}} 的天數編號。",
  "problem.pair": "「{{value}}」不是一組配對，請用 | 連接兩個 id。",
  "problem.pair-repeated": "「{{pair}}」已有不同的交通成本，而配對不分方向，請只保留一個。",
  "warning.weekday-corrected": "已將「{{label}}」更正為「{{right}}」。",
  "warning.old-version": "這是舊版格式的檔案，新版應標示 {{version}}。",
  "warning.no-planning": "檔案只列出每天的重點，因此安排、停留時間與交通時間都是推估的。",
  "warning.missing": "缺少「{{key}}」。",
  "warning.date-label": "「{{label}}」看起來不是 {{date}}。",
  "warning.mixed-weekdays": "星期使用了不只一種寫法。",
  "warning.pill-term": "「{{pill}}」在 photoSearchTerms 中沒有對應的鍵。",
  "warning.stay-term": "「{{stay}}」在 staySearchTerms 中沒有對應的鍵。",
  "warning.destinations": "目的地應依序與各階段名稱相同：{{labels}}。",
  "warning.accent": "主色應與第一個階段的顏色 {{color}} 相同，除非已在 exportNotes.assumptions 說明原因。",
  "warning.year": "旅行開始於 {{year}} 年。",
  "warning.span": "實際日期為 {{right}}。",
  "warning.no-within": "有些節點位於同一區域，但沒有說明區域內的交通成本。",
  "warning.live-cost": "交通成本只是估計，請填「rough」或註明依據。",
} satisfies Chinese<typeof en>;
