// Weighs whether the words of a line name a stop, make a remark, or show neither.
import { journeyMode } from "../sheet/journeys.ts";
import { plain } from "../sheet/words.ts";
import type { DayLine } from "./entry.ts";
import { isAdvice, isChat, mealOf, wordsPattern } from "./labels.ts";
import { hasName, withoutLeadIn } from "./titles.ts";

const PLACE = wordsPattern(
  [
    "museums?,gallery,tower,parks?,temples?,shrine,markets?,beach(?:es)?,castle,palace,cathedral,church,bridge,square,gardens?,lake,street,cafe,station,islands?,falls,waterfall,airport,zoo,aquarium,old town,quarter,district,village,viewpoint,harbou?r,bay,trail,fort,mosque,bazaar,monastery,abbey,basilica,ruins,valley,canyon,caves?,restaurant,bar,pool,spa",
    "schloss,kirche,altstadt,flughafen,musée,château,plage,marché,aéroport,museo,museu,plaza,piazza,praça,playa,praia,parque,mercado,catedral,aeropuerto,aeroporto,музей,парк,собор,аэропорт",
    "寺,神社,公園,公园,博物,美術館,市場,市场,夜市,老街,機場,机场,空港,車站,车站,駅,공원,시장,공항,박물관",
  ].join(","),
);
const GOING = wordsPattern(
  [
    "visit,explore,tour,head,drive,fly,walk,stroll,wander,hike,climb,ride,travel,transfer,continue,proceed,arrive,arrival,land,depart,departure,return,board,take (?:an?|the),catch,stop (?:at|in|by),go (?:up )?to,check[- ]?(?:in|into|out),pick up,drop off,collect,retrieve,meet,relax (?:at|on|in),see,watch,discover,browse,cross,swim,shop",
    "besuche?n?,fahrt,ankunft,abreise,spaziergang,visit[ae][rz]?,explor[ae][rz]?,découvr(?:ez|ir|erte),arrivée,départ,balade,promenade,traslado,llegada,salida,pase[ao],recorre,arrivo,partenza,passeggiata,chegada,passeio,ir al?,ver,llegar,comer,cenar,almorzar,retorno,regreso,ritorno,rientro,retour,rückfahrt,weiterfahrt,wanderung,bezoek,zwiedzanie,mengunjungi,kunjungi,menuju,tham quan,переезд,прогулка,посещение",
    "前往,參觀,参观,抵達,抵达,遊覽,游览,搭乘,返回,漫步,逛",
  ].join(","),
  "^(?:(?:we|you)(?: will|'ll)? )?",
);
const OUTING = wordsPattern(
  "tour,cruise,hike,walk,stroll,ride,show,class,tasting,trip,drive,flight,shopping,snorkell?ing,safari,picnic,drinks,coffee,free time,sunset,espectáculo,spectacle,到着,散策,観光,산책,관람,도착",
);
const LODGING = wordsPattern(
  "[a-z]*otel,hostel,hostal,ryokan,inn,resort,lodge,guest ?house,b&b,riad,pousada,albergo,auberge,отель,гостиница,飯店$,酒店$,民宿$,旅館$,旅馆$,客棧$,客栈$,ホテル,호텔,리조트",
);

export const hasPlaceWord = (text: string): boolean => PLACE.test(plain(text));

export const hasLodgingWord = (text: string): boolean => LODGING.test(plain(text));

/** Whether the words start with a verb of going or seeing. */
export const goesSomewhere = (text: string): boolean => GOING.test(plain(withoutLeadIn(text).slice(0, 40)));

/** Names start with a capital, and so do many of their words, unless their script has none. */
export function isProper(name: string): boolean {
  const words = name.split(" ").filter((word) => word.length > 3);
  return !/^\p{Ll}/u.test(name) && words.filter((word) => /^\p{Ll}/u.test(word)).length * 2 <= words.length;
}

/** Whether every longer word has a capital. */
export const isAllName = (text: string): boolean =>
  /^[\p{Lu}\p{Lo}]/u.test(text) && !/(?:^| )\p{Ll}\p{L}{3}/u.test(text);

/** Whether the words are nothing but the name of somewhere to sleep. */
export function isLodgingName(name: string): boolean {
  const words = plain(name);
  const isNamed =
    hasName(name) && isAllName(name) && !/ (?:at|to|in|near|from|&|and) |[→:：]|^[回到去在至]|へ|で/.test(words);
  return (
    isNamed && LODGING.test(words) && !/hotel de ville|h?otel-dieu/.test(words) && !goesSomewhere(name) && !mealOf(name)
  );
}

const FINITE_VERB =
  /(?<= )(?:is|are|isn't|aren't|was|were|will|won't|can|can't|may|might|should|must|has|costs?|takes|gets|offers|opens|closes|requires?|ist|sind|kostet|kann|muss|sollte|gibt|dauert|est|sont|faut|coûte|peut|es|son|está|están|hay|cuesta|puedes?|è|sono|é|são|можно|нужно|стоит|требу[ею]т)(?= )/u;
const OPENS_STATEMENT =
  /^(?:it|it's|its|this \w+|these|there|there's|they|they're|you(?:'ll)? (?:need|can|should|may|might|must)|great for|perfect for|ideal for|good for|best (?:time|for|in|at)|known for|famous for|es|c'est|il (?:faut|y a)|hay|se recomienda|è|é) /i;
const HAS_COMMON_SUBJECT = /^(?:The|Our|Your) [a-z]+ [a-z]+[^s']s (?!of |and )[a-z]/;
const UNSPACED_STATEMENT =
  /です[。！]?$|ください|ましょう|注意|입니다|좋습니다|세요[.!]?$|^[這这][裡里邊边]|很|適合|适合|需要|需提前|不要/;
const QUANTITY =
  /(?:\p{Sc}|\b(?:usd|eur|gbp|jpy|idr|inr|thb|vnd|krw|twd|cny|chf|rs\.?)) ?\d[\d.,]*k?|[\d.,]+ ?(?:[-–~] ?[\d.,]+ ?)?(?:\p{Sc}|(?:km|m|mi|miles?|h|hrs?|hours?|min(?:s|ut\p{L}+)?|steps|std|stunden|heures?|horas?|ore|euros?|eur|usd|yen)(?!\p{L})|分鐘|分钟|小時|小时|時間|公里|[分円元분원]|시간)/gu;
const BESIDE_QUANTITY = wordsPattern(
  "approx,approximately,about,around,roughly,ca,environ,aprox,circa,total,per,par,por,pro,a,of,by,de,on,foot,each,way,one,person,personne,persona,pp,adult,walk,walking,drive,driving,route,marche,fahrt,entry,entrance,admission,tickets?,fee,free,eintritt,frei,entrée,gratuite?,entrada,gratuita,ingresso,gratuito,allow,約,约,步行,徒歩,車程,车程,門票,门票,免費,免费,無料,人均,所要,이동,시간,도보,약",
);
const EVERY_FILLER = new RegExp(BESIDE_QUANTITY, "gu");
const INCLUDED = wordsPattern("included,provided,inclus,incluid[oa]s?,inclus[oa],inklusive,inbegriffen,включен");

/** A length, a distance or a price, and nothing else. */
const isMeasure = (text: string): boolean =>
  text.length < 60 && !/\p{L}/u.test(plain(text).replace(QUANTITY, " ").replace(EVERY_FILLER, ""));

/** A tour operator's list of the day's meals: `(B, L, D)`, `Breakfast included`, `早餐：飯店 午餐：自理`. */
export function isMealSummary(text: string): boolean {
  if (/^[([]?[BLD](?: ?[,/+&-] ?[BLD]){0,2}[)\]]?$|^早餐? ?[:：].{1,20}[午中]餐? ?[:：]/.test(text)) return true;
  const [head = ""] = text.split(/[(（]/);
  return head.length < 45 && INCLUDED.test(plain(head)) && mealOf(head) !== undefined && !hasName(head);
}

/** The words before the first dash, colon, bracket or comma. */
const headOf = (text: string): string => text.slice(0, 200).split(/ [-–—|] |—|[(（：，,;]|: |\. /)[0] ?? "";

/** Whether the line states or advises something, and names nothing to do. */
export function isRemark(text: string): boolean {
  if (isAdvice(text) || isChat(text) || isMealSummary(text)) return true;
  if (isMeasure(text) && (/\d/.test(text) || !goesSomewhere(text))) return true;
  if (goesSomewhere(text)) return false;
  const head = headOf(text).replaceAll("’", "'");
  const verb = head.search(FINITE_VERB);
  // `Nishiki Market is a must` is about a stop.
  const subject = head.slice(0, verb - 1).replace(/^(?:the|der|die|das|l[ea]|el|il) /i, "");
  const isAboutPlace = isAllName(subject) && hasName(subject);
  return (
    OPENS_STATEMENT.test(head) ||
    HAS_COMMON_SUBJECT.test(head) ||
    (verb > 0 && !isAboutPlace) ||
    UNSPACED_STATEMENT.test(head)
  );
}

/** Whether the words offer a choice, or head one of its options. */
export const isChoice = (text: string): boolean =>
  /^(?:choose|pick (?:one|your)|either|options?|opción|opzione|alternative)(?!\p{L})|^[二三][選选擇择]一|^方案/iu.test(
    text,
  );

/** Whether the words say what to do, with a verb, a vehicle or a meal. */
export const isAction = (text: string): boolean =>
  goesSomewhere(text) || journeyMode(text) !== undefined || mealOf(text) !== undefined;

/** Only a web address or a code, perhaps after its label. */
export const isReference = (text: string): boolean =>
  /^\(?https?:\/\/\S+$|^[^:：]{2,25}[:：] ?(?=[A-Z]*\d|[A-Z]{5,6}$)[A-Z\d]{5,14}$/.test(text) &&
  !isAction(text) &&
  !hasPlaceWord(text.replace(/http.*/, ""));

/** A few words and a colon, where those words name nothing to do or see. */
export function isField(text: string): boolean {
  const [, label] = /^([^:：]{2,30})[:：](?!\d\d)./.exec(text) ?? [];
  return label !== undefined && !hasName(label) && !isAction(label) && !hasPlaceWord(label);
}

const LONGEST_UNSPACED_NAME = 16;

/** Whether a line without a time shows that it is a stop, by a name, a kind of place or something to do. */
export function namesStop({ entry: { rest: text }, bold }: DayLine): boolean {
  const head = headOf(text).trim();
  if (isAction(text) || hasPlaceWord(head) || OUTING.test(plain(head))) return true;
  // One word and a colon may be a name or a label.
  if (/^[^\s:：]+ ?[:：]/.test(text) || FINITE_VERB.test(head)) return false;
  // Any sentence starts with a capital.
  if (/^\p{L}+, /u.test(text) && !hasName(text) && FINITE_VERB.test(text)) return false;
  if (/^\p{Lo}/u.test(head))
    return head.split(/[→、>]/).every((name) => name.length <= LONGEST_UNSPACED_NAME) || bold.length > 0;
  return isAllName(head) || / \p{Lu}\p{Ll}/u.test(head) || bold.some((words) => /^\p{Lu}/u.test(words));
}
