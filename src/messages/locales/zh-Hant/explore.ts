import type { Chinese } from "../../catalogue.ts";
import type en from "../en/explore.ts";

export default {
  "explore.open": "探索附近",
  "explore.title": "探索",
  "explore.what": "要找什麼",
  "explore.kind.sights": "景點",
  "explore.kind.food": "美食",
  "explore.kind.cafes": "咖啡",
  "explore.kind.fuel": "加油",
  "explore.where": "範圍",
  "explore.near": "{{name}} 附近",
  "explore.along": "從 {{from}} 到 {{to}} 的沿途",
  "explore.view": "地圖目前的範圍",
  "explore.search-here": "搜尋這個區域",
  "explore.wider": "擴大搜尋範圍",
  "explore.results": "找到的地點",
  "explore.away": "距離 {{meters, distance}}",
  "explore.off-route": "離路線 {{meters, distance}}",
  "explore.saved": "已儲存",
  "explore.is-saved": "已儲存：{{label}}",
  "explore.is-on-day": "已排入這一天：{{label}}",
  "explore.read": "在維基百科閱讀：{{label}}",
  "explore.none": "地圖上這一帶沒有這類地點。",
  "explore.nowhere": "你的地點都還不在地圖上。請先新增一個，或移動地圖後搜尋。",
} satisfies Chinese<typeof en>;
