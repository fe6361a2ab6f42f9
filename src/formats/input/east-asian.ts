// Spreadsheets on Chinese, Japanese and Korean Windows save CSV in the system's own encoding, and do not say so.
import { decodeAs } from "./bytes.ts";

interface Encoding {
  name: string;
  /** The two-byte codes of punctuation, kana and the everyday characters, as `[first, last, lowest second byte]`. */
  everyday: [number, number, number][];
  /** About how many those are. The fewer, the more it says when a text keeps to them. */
  size: number;
  /** Characters that most itineraries have. */
  telling: RegExp;
}

const ENCODINGS: Encoding[] = [
  { name: "shift_jis", everyday: [[0x8140, 0x9872, 0x40]], size: 3400, telling: /[ぁ-ヶー日時間予定場所行程駅食泊]/g },
  {
    name: "big5",
    everyday: [[0xa140, 0xc67e, 0x40]],
    size: 5800,
    telling: /[日期時間行程地點備註天第住宿餐站車店館園市山的大北南中台]/g,
  },
  {
    name: "gbk",
    everyday: [
      [0xa1a1, 0xa3fe, 0xa1],
      [0xb0a1, 0xd7f9, 0xa1],
    ],
    size: 4000,
    telling: /[日期时间行程地点备注天第住宿餐站车店馆园市山的大北南中海]/g,
  },
  {
    name: "euc-kr",
    everyday: [
      [0xa1a1, 0xa3fe, 0xa1],
      [0xb0a1, 0xc8fe, 0xa1],
    ],
    size: 2600,
    telling: /[날짜시간일정장소메모차숙식역이서울산공항호텔사]/g,
  },
];

const SAMPLE_BYTES = 65_536;

/** How likely these bytes are as a text in the encoding, as a logarithm. Nothing if they are no such text. */
function likelihood(bytes: Uint8Array, text: string, { everyday, size, telling }: Encoding): number | undefined {
  let [usual, rare, pairs, lastEnd] = [0, 0, 0, -1];
  for (let at = 0; at < bytes.length - 1; at++) {
    const [lead = 0, trail = 0] = [bytes[at], bytes[at + 1]];
    if (lead < 0x80) continue;
    const code = lead * 256 + trail;
    if (everyday.some(([first, last, lowest]) => code >= first && code <= last && trail >= lowest)) {
      usual++;
      if (lastEnd === at) pairs++;
      lastEnd = at + 2;
    } else rare++;
    at++;
  }
  // An accent or a curly quote before a letter may pass for one character, but seldom for two in a row.
  if (pairs === 0 || rare * 5 > usual) return undefined;
  return -usual * Math.log(size) - rare * 14 + (text.match(telling)?.length ?? 0) * 3;
}

/** The text, if it reads as everyday Chinese, Japanese or Korean in one encoding clearly better than in the others. */
export function decodeEastAsian(bytes: Uint8Array): string | undefined {
  const start = bytes.findIndex((byte) => byte >= 0x80);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const [best, next] = ENCODINGS.flatMap((encoding) => {
    const text = decodeAs(bytes, encoding.name);
    const score = text && likelihood(sample, text.slice(start, start + SAMPLE_BYTES / 2), encoding);
    return score ? [{ text, score }] : [];
  }).sort((a, b) => b.score - a.score);
  return best && best.score - (next?.score ?? -Infinity) >= 3 ? best.text : undefined;
}
