// Recognises titles that describe a journey. A vehicle alone is not enough: the title needs a destination.
import { type Mode, modeOf } from "../../trip/records/kinds.ts";
import { plain } from "./words.ts";

const LONGEST_TITLE = 120;
const ARROW = "(?:→|➔|➡|⇒|-+>|>)";

const LEAD =
  "(?:(?:take|catch|the|an?|early|late|morning|evening|night|overnight|sleeper|express|high-speed|airport|return) )*";
const VEHICLE =
  "(flight|fly|plane|ferry|boat|train|shinkansen|bus|coach|subway|metro|tram|bike|cycle|drive|taxi|cab|car|walk)";
const ENGLISH = [
  // Bus to Seville; Tram 28 back to Graça; Flight TP1104 from Lisbon to Seville
  `^${LEAD}${VEHICLE}:? (?:[a-z]{0,3} ?\\d+[a-z]? )?(?:back |from .+ )?to \\S`,
  // Train Porto → Lisbon
  `^${LEAD}${VEHICLE}\\b.*${ARROW} ?\\S`,
  // Porto to Lisbon by train; Porto → Lisbon (train)
  `(?:\\bto |${ARROW}).+ (?:by |\\()${VEHICLE}\\)?$`,
].map((source) => new RegExp(source, "i"));
/** Train Porto to Lisbon; Train Porto–Lisbon. Only capitals tell such ends from other words. */
const NAMED_ENDS = /^(\S+?):? \p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?(?: to |–)\p{Lu}/u;
const IS_VEHICLE = new RegExp(`^${VEHICLE}$`, "i");
const ENGLISH_OUTING =
  /\b(?:tour|trip|cruise|excursion)\b|^(?:bus|train|tram|car|boat|bike) (?:museum|station|stop|terminal|tickets?|pass|rental|hire)\b|\bto (?:remember|survive|be|become|see|get|learn)\b|^(?:book|buy|reserve)\b/i;

const CHINESE_VEHICLE =
  "(飛機|飞机|渡輪|渡轮|船|火車|火车|高鐵|新幹線|電車|公車|公交|巴士|捷運|地鐵|計程車|開車|自駕|步行|走路|單車|腳踏車)";
const CHINESE = [
  // 搭火車到台南; 從台北坐高鐵回台中
  `^(?:[從从由].{1,10})?(?:搭乘?|轉搭|[坐乘騎]).{0,6}?${CHINESE_VEHICLE}(?:[從从由].{1,10})? ?(?:前往|返回|[到去往至回]).`,
  // 開車到花蓮; 高鐵 台北→台南
  `^${CHINESE_VEHICLE}(?:(?:[從从由].{1,10})? ?(?:前往|返回|[到去至])|[ :].+${ARROW}).`,
].map((source) => new RegExp(source));

/** Vehicles in other languages, as `plain` spells them. */
const VEHICLES: [Mode, string][] = [
  ["flight", "flug|vol|vuelo|voo|volo|vlucht|lot|przelot|samolot(?:em)?|перелет|вылет|самолет(?:ом)?|реис"],
  ["ferry", "fahre|ferry|traghetto|veerboot|prom(?:em)?|паром(?:ом)?"],
  ["train", "zug(?:fahrt)?|train|tren|trem|comboio|treno|trein|pociag(?:iem)?|поезд(?:ом)?|электричка"],
  ["transit", "bus|autobus(?:em)?|onibus|autocarro|metro|tramwaj|автобус(?:ом)?|метро"],
  ["car", "taxi|taksowka|такси"],
];
const DESTINATION = "(?:nach|zum|zur|vers|pour|a|al|hacia|para|per|naar|do|na|в|во|до|на)";
const ORIGIN = "(?:(?:von|de|desde|da|van|z|ze|из|от) .+ )?";
const OTHER_LANGUAGES = VEHICLES.map(([mode, words]) => ({
  mode,
  pattern: new RegExp(
    `^(?:${words}):? ${ORIGIN}${DESTINATION} (?!vapeur|vapor|cremaillere|voile)\\p{L}|^(?:${words}):? .+${ARROW}`,
    "u",
  ),
}));
const JAPANESE = /^(飛行機|フェリー|新幹線|特急|電車|バス|地下鉄|タクシー|徒歩)で.+[へに](?:移動)?$/;

/** The mode of travel, if the title describes a journey. */
export function journeyMode(title: string): Mode | undefined {
  if (title.length > LONGEST_TITLE || ENGLISH_OUTING.test(title)) return undefined;
  const text = title.normalize("NFKC").replace(/\s+/g, " ");
  const named = NAMED_ENDS.exec(text)?.[1] ?? "";
  if (IS_VEHICLE.test(named)) return modeOf(named);
  const vehicle = [...ENGLISH, ...CHINESE, JAPANESE].map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  const unaccented = plain(text);
  return modeOf(vehicle) ?? OTHER_LANGUAGES.find(({ pattern }) => pattern.test(unaccented))?.mode;
}
