import type { Chinese } from "../../catalogue.ts";
import type en from "../en/meals.ts";

export default {
  "meals.add": "新增一餐",
  "meals.edit": "編輯這一餐",
  "meals.planned": "已排進行程的餐食",
  "meals.none": "還沒有要決定的餐食",
  "meals.none-hint": "新增一餐並列出幾家店來比較，或請 AI 助理幫你找。",
  "meals.decided": "{{total}} 餐中已決定 {{decided}} 餐",
  "meals.no-day": "旅行中還沒有這一天",
  "meals.name-example": "港邊午餐",
  "meals.subtitle": "地點或時段",
  "meals.budget": "每人預算",
  "meals.preferences": "偏好",
  "meals.notes": "時間與備註",
  "meals.candidates": "要比較的店家",
  "meals.add-candidates": "加入要比較的店家",
  "meals.budget.within": "預算內",
  "meals.budget.partly": "可能超出預算",
  "meals.budget.over": "超出預算",
  "meals.approach": "距「{{from}}」{{minutes, duration}}",
  "meals.choose": "選這家",
  "meals.chosen": "已選",
  "meals.put": "排入當天",
  "meals.in-day": "已排在 {{start, clock}}",
  "meals.swap": "取代「{{label}}」",
  "meals.swapped": "當天已改去「{{label}}」。",
} satisfies Chinese<typeof en>;
