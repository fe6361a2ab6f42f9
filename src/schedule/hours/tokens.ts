// Tokenises opening hours in OpenStreetMap's syntax, or in plain English, Chinese or Japanese.

/** A time as written. If `half` (a.m. or p.m.) is missing, it is inferred later from the other end of the span. */
export interface WrittenTime {
  hour: number;
  minute: number;
  half?: 0 | 12;
  /** Certainly a 24-hour time, such as `09:00` or `17`. */
  exact?: boolean;
  /** Written with minutes or a suffix, not as a bare number. */
  marked?: boolean;
}

export type HoursToken =
  /** The dates of `other` holidays, such as school holidays and the New Year break, are not known. */
  | { is: "days"; days: number[]; holiday?: "public" | "other" }
  /** Which occurrences of a weekday in the month. -1 is the last. */
  | { is: "nth"; nth: number[] }
  /** The first and the last date that it covers, as `month * 100 + day`. */
  | { is: "date"; from: number; to: number }
  | { is: "time"; time: WrittenTime }
  /** Last admission, at a time or some minutes before closing. */
  | { is: "last"; time?: WrittenTime; before?: number }
  | { is: "sunrise" | "sunset" | "always" | "closed" | "to" | "onwards" | "and" | "comma" | "stop" };

const MONTH =
  "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\b\\.?";
const DAY_OF_MONTH = "(\\d\\d?)(?:st|nd|rd|th)?\\b(?![:.]\\d|(?:\\s*-\\s*\\d+)?(?::\\d|\\s*[ap]\\.?m\\b))";
const TIME =
  "(上午|早上|午前|凌晨|翌日?|[隔次][日天]|中午|下午|午後|晚上)?\\s*(\\d\\d?)(?:[:.]?(\\d\\d)(?!\\d)|[時點点h](?:(\\d\\d?)分?|(半))?)?(?:\\s*([ap])\\.?m\\b\\.?)?";
const ENTRY = "(?:入[場館園城店场馆园]|受付|售票|點餐)";
const LAST = `(?:(?:last|final) (?:admissions?|entry|entrance|orders?|tickets?)|l\\.?o\\b\\.?|ラストオーダー|(?:最終|最[後后]|停止)?${ENTRY}(?:時間|終了|締切|截止|止)?)`;
const CLOSING = "[閉闭][館園店門場城馆园]の?";
const PUBLIC_HOLIDAY = "(?:ph|(?:public |bank |national )?holidays?)\\b|祝祭?日?|(?:國定|法定|節|节)假日";
const OTHER_HOLIDAY = "sh\\b|年末年始|(?:農曆)?(?:除夕|春節)";

const monthOf = (name = ""): number => "janfebmaraprmayjunjulaugsepoctnovdec".indexOf(name.slice(0, 3)) / 3 + 1;

function timeOf([text = "", prefix, hours = "", minutes, counted, half, suffix]: (string | undefined)[]): WrittenTime {
  const isLate = suffix ? suffix === "p" : prefix && /中午|下午|午後|晚上/.test(prefix);
  return {
    hour: prefix === "晚上" && hours === "12" ? 24 : Number(hours),
    minute: half ? 30 : Number(minutes ?? counted ?? 0),
    half: suffix || (prefix && !(prefix === "中午" && hours === "11")) ? (isLate ? 12 : 0) : undefined,
    exact: hours.startsWith("0") || Number(hours) > 12,
    marked: text.trim() !== hours,
  };
}

function dates(month: number, first?: string, last = first): HoursToken {
  return { is: "date", from: month * 100 + Number(first ?? 1), to: month * 100 + Number(last ?? 31) };
}

const before = ([, count, unit = ""]: string[]): HoursToken => ({
  is: "last",
  before: Number(count) * (/^h|時/.test(unit) ? 60 : 1),
});
const lastAt = (match: string[]): HoursToken => ({ is: "last", time: timeOf(match) });
const nth = ([text = ""]: string[]): HoursToken => ({ is: "nth", nth: text.match(/-?\d/g)?.map(Number) ?? [] });

type TokenRule = HoursToken | undefined | ((match: string[]) => HoursToken);

/** The first matching pattern wins. Patterns without a token are skipped. */
const WORDS: [RegExp, TokenRule][] = (
  [
    ['[ :"は]', undefined],
    ["[;\\n。()|]|\\.(?!\\d)", { is: "stop" }],
    [`${LAST}[ :は]*(?:is )?(\\d+) ?(min(?:ute)?s?|h(?:ou)?rs?) before(?: clos(?:e|ing)(?: time)?)?`, before],
    [`(?:${LAST}[ :は]*)?${CLOSING}前?(\\d+)(分鐘?|時間|小時)前?(?:${LAST})?`, before],
    [`${LAST}[ :は為至]*(?:at |is )?${TIME}`, lastAt],
    [`${TIME} ?(?=最|停止)${LAST}(?![ :は為]*\\d)`, lastAt],
    ["24/7|24 ?(?:hours|hrs|h)\\b|24 ?(?:時間|小時|小时)|全天|終日", { is: "always" }],
    [PUBLIC_HOLIDAY, { is: "days", days: [], holiday: "public" }],
    [OTHER_HOLIDAY, { is: "days", days: [], holiday: "other" }],
    ["weekdays?\\b|平日", { is: "days", days: [1, 2, 3, 4, 5] }],
    ["weekends?\\b|[週周]末", { is: "days", days: [6, 0] }],
    ["例?假日", { is: "days", days: [6, 0], holiday: "public" }],
    ["年中無休|全年無休|無休|不定休|[每毎][日天]|(?:営業|營業|营业|開放|开放|開館|開園|拝観)(?:時間|时间)?", undefined],
    ["(?:closed|off|except)\\b|(?:定休|公休|[休閉][館園業息馆]|休み?)日?", { is: "closed" }],
    [`(\\d\\d?)(?:st|nd|rd|th)? ${MONTH}`, ([, day, month]) => dates(monthOf(month), day)],
    [
      `${MONTH}(?: ${DAY_OF_MONTH}(?:-${DAY_OF_MONTH}(?! ${MONTH}))?)?`,
      ([, month, first, last]) => dates(monthOf(month), first, last),
    ],
    [
      "(\\d\\d?)-(\\d\\d?)月",
      ([, from, to]) => ({ is: "date", from: Number(from) * 100 + 1, to: Number(to) * 100 + 31 }),
    ],
    ["(\\d\\d?)月(?:(\\d\\d?)日(?:-(\\d\\d?)日)?)?", ([, month, first, last]) => dates(Number(month), first, last)],
    ["\\[-?\\d(?:,-?\\d)*\\]|第\\d(?:[・、,]第?\\d)*", nth],
    [
      "(sun?|mon?|tu(?:es?)?|we(?:d|dnes)?|th(?:u|urs?)?|fri?|sa(?:t|tur)?)(?:days?)?\\b\\.?",
      ([, name = ""]) => ({ is: "days", days: ["sumotuwethfrsa".indexOf(name.slice(0, 2)) / 2] }),
    ],
    ["(?:sunrise|dawn)\\b|日の?出", { is: "sunrise" }],
    ["(?:sunset|dusk)\\b|日[没落]", { is: "sunset" }],
    [
      "[每毎]?(?:[週周]|星期|禮拜)?([日月火水木金土天一二三四五六])(?:曜日?)?",
      ([, name = ""]) => ({ is: "days", days: ["日月火水木金土天一二三四五六".indexOf(name) % 7] }),
    ],
    ["noon\\b|正午", { is: "time", time: { hour: 12, minute: 0, half: 12, marked: true } }],
    ["midnight\\b", { is: "time", time: { hour: 12, minute: 0, half: 0, marked: true } }],
    [TIME, (match) => ({ is: "time", time: timeOf(match) })],
    ["-|(?:to|through|thru|until|till)\\b|至|到|から", { is: "to" }],
    ["\\+|late\\b", { is: "onwards" }],
    [",", { is: "comma" }],
    ["[&/、・·及和與と]|and\\b", { is: "and" }],
    [
      "まで|(?:open(?:ing)?|hours|daily|every ?day|every|from|on|breakfast|lunch|dinner)\\b|ランチ|ディナー|[早午晚]餐",
      undefined,
    ],
  ] satisfies [string, TokenRule][]
).map(([source, reading]) => [new RegExp(source, "y"), reading]);

/** Matches a remark such as "(open if it is a holiday)". */
const IF_HOLIDAY = /\((?=[^()]*(?:holiday|祝|假日))(?=[^()]*(?:open|if |unless|except|場合|翌|除|遇|逢|開))[^()\d]*\)/g;

/** Undefined if any part of the text is not understood, since that part may change the meaning of the rest. */
export function tokenizeHours(given: string): { tokens: HoursToken[]; holidayRemark: boolean } | undefined {
  const whole = given
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−~〜]|(?<=[\d時])ー/g, "-")
    .replace(/[^\S\n]+/g, " ");
  const text = whole.replace(IF_HOLIDAY, (aside) =>
    /[月火水木金土]曜|[週周][一二三四五六日]|closed/.test(aside) ? aside : ";",
  );
  const tokens: HoursToken[] = [];
  for (let at = 0; at < text.length; ) {
    const word = WORDS.find(([pattern]) => {
      pattern.lastIndex = at;
      return pattern.test(text);
    });
    if (!word) return undefined;
    const [pattern, reading] = word;
    pattern.lastIndex = at;
    const match = pattern.exec(text) as string[];
    if (reading) tokens.push(typeof reading === "function" ? reading(match) : reading);
    at = pattern.lastIndex;
  }
  return { tokens, holidayRemark: text !== whole };
}
