import type { Chinese } from "../../catalogue.ts";
import type en from "../en/order.ts";

export default {
  "help.optimize": "為某一天提出更好的順序",
  "help.optimize-day": "第幾天，從 1 起算",
  "help.move-pins": "允許已固定時間但未預訂的安排改變時間",
  "help.optimize-yes": "套用這個順序",
  "error.no-such-day": "沒有第 {{day}} 天，這趟旅程共 {{count}} 天。",
  "change.order-saves": "重排 {{date, day}}：交通少 {{minutes, duration}}",
  "change.order-punctual": "重排 {{date, day}}：少遲到 {{late, duration}}，{{travel}}",
  "change.order-known": "重排 {{date, day}}：沒有交通時間的路段變少，{{travel}}",
  "label.order": "順序",
  "label.order-pin": "「{{stop}}」的開始時間",
  "value.flows": "抵達後開始",
  "policy.order-proven": "這是最佳順序。預訂、營業時間與用餐時段都已顧及，安排也不會跨過交通或住宿移動。",
  "policy.order-found":
    "這是時限內找到的最佳順序，仍可能有更好的。預訂、營業時間與用餐時段都已顧及，安排也不會跨過交通或住宿移動。",
  "policy.order-clash": "沒有任何順序能讓這些安排都準時：{{stops}}。請縮短其中一項、更改時間，或移到別天。",
  "cli.optimize.best": "這一天已經是找得到的最佳順序。",
  "cli.optimize.preview": "尚未變更。加上 --yes 即可套用。",
  "cli.optimize.ask": "要套用這個順序嗎？[y/N]",
  "cli.optimize.done": "已重排，存為第 {{revision}} 版。",
  "order.move-pins": "允許調整固定時間",
  "order.move-pins-hint": "已預訂的安排不會更動時間。",
  "order.searching": "正在比較各種順序…",
  "order.failed": "無法進行搜尋。請確認連線後再開啟一次。",
  "order.best": "目前的順序已經最好",
  "order.suggested": "建議",
  "order.keep": "維持原本順序",
  "order.apply": "採用這個順序",
  "order.applied": "已重新排序。",
} satisfies Chinese<typeof en>;
