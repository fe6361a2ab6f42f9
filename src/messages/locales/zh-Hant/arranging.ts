import type { Chinese } from "../../catalogue.ts";
import type en from "../en/arranging.ts";

export default {
  "drag.hint": "按空白鍵拿起，用方向鍵移動，再按空白鍵放下；按 Esc 取消。",
  "drag.lifted": "已拿起「{{label}}」：{{spot}}。",
  "drag.position": "第 {{position}} 位（共 {{total}} 位）",
  "drag.after": "在「{{label}}」之後",
  "drag.cancelled": "沒有移動任何項目。",
  "select.start": "選取多個",
  "select.actions": "選取的項目",
  "select.none": "請選取要移動的項目",
  "select.count": "已選取 {{count}} 項",
  "select.move": "整組移動",
  "select.done": "完成",
  "select.order": "會維持這個順序：{{labels}}",
  "select.moved_other": "已將 {{count}} 個項目移到 {{date, day}}。",
  "select.shelved_other": "已將 {{count}} 個安排放入候補。",
} satisfies Chinese<typeof en>;
