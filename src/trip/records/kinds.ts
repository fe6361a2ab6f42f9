export const KINDS = ["activity", "meal", "stay", "flex", "travel", "shopping"] as const;
export type Kind = (typeof KINDS)[number];

export const NOTE_KINDS = ["note", "booking", "payment", "reminder"] as const;
export const JOURNAL_KINDS = ["food", "stop", "note", "departure", "arrival"] as const;
export const DETAIL_KINDS = [
  "note",
  "checklist",
  "link",
  "confirmation",
  "payment",
  "weather",
  "attachment",
  "text",
] as const;

export const EXPENSE_CATEGORIES = ["food", "lodging", "transport", "activities", "shopping", "other"] as const;
export type ExpenseCategory = (typeof EXPENSE_CATEGORIES)[number];
export const PAYMENT_STATUSES = ["planned", "paid", "refunded", "disputed"] as const;

export const MODES = ["walk", "bike", "car", "transit", "train", "ferry", "flight"] as const;
export type Mode = (typeof MODES)[number];

/** How a trip or phase gets around: by car, by public transport and on foot, or by bicycle. */
export const GETTING_AROUND = ["car", "transit", "bike"] as const;
export type GettingAround = (typeof GETTING_AROUND)[number];

/** In order of precedence: "train and a short walk" is a train. */
const MODE_WORDS: [Mode, RegExp][] = [
  ["flight", /\b(flight|fly|plane|air)\b|飛機|航班|飛行機|飞机/i],
  ["ferry", /\b(ferry|boat|ship)\b|渡輪|渡轮|船|フェリー/i],
  ["train", /\b(train|rail|railway|shinkansen)\b|火車|火车|高鐵|新幹線|特急|電車|鐵路/i],
  ["transit", /\b(transit|bus|subway|metro|tram|coach)\b|大眾運輸|公車|公交|巴士|捷運|地鐵|地下鉄|バス/i],
  ["bike", /\b(bike|bicycle|cycle|cycling)\b|自行車|單車|腳踏車|自転車/i],
  ["car", /\b(car|drive|driving|taxi|cab)\b|開車|計程車|自駕|汽車|タクシー/i],
  ["walk", /\b(walk|walking|foot|hike)\b|步行|徒步|徒歩|走路/i],
];

/** The mode that a traveller's own words describe, such as `taxi` or `大眾運輸／步行`. */
export function modeOf(words: string | undefined): Mode | undefined {
  return words === undefined ? undefined : MODE_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}
