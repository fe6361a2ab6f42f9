import type { Chinese } from "../../catalogue.ts";
import type en from "../en/shortcuts.ts";

export default {
  "keys.group.anywhere": "規劃畫面",
  "keys.group.card": "焦點在卡片上時",
  "keys.group.carrying": "用鍵盤拖曳",
  "keys.undo": "復原",
  "keys.redo": "重做",
  "keys.next-day": "後一天",
  "keys.previous-day": "前一天",
  "keys.add": "新增安排",
  "keys.search": "搜尋地點",
  "keys.select": "開始或結束選取",
  "keys.board": "切換單日與全程編排",
  "keys.help": "顯示這份說明",
  "keys.open": "編輯",
  "keys.up": "上移",
  "keys.down": "下移",
  "keys.move": "移動到其他日程或位置",
  "keys.shelve": "放入候補",
  "keys.remove": "刪除安排",
  "keys.lift": "拿起或放下卡片、日程",
  "keys.carry": "調整位置",
  "keys.cross": "換到另一天",
  "keys.cancel": "放回原位",
  "keys.letters": "啟用單鍵快速鍵",
  "keys.letters-hint": "若語音輸入或螢幕閱讀器會誤觸，請關閉這個選項。",
} satisfies Chinese<typeof en>;
