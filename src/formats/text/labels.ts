// The words with which people label the lines of an itinerary.
import type { PartOfDay } from "../../review/items/items.ts";
import { roleOf } from "../sheet/headers.ts";
import { isAllDay, plain } from "../sheet/words.ts";

/** `plan` only announces stops, as `Activities` does. `remark` announces what is never a stop. */
export type Label = "stay" | "plan" | "transport" | "remark";

/** Matches any of these words: whole, unless its script has no spaces. */
export function wordsPattern(list: string, before = "", after = ""): RegExp {
  const isUnspaced = (word: string): boolean => /[\u3040-\ud7af]/.test(word);
  const words = plain(list).split(",");
  const spaced = words.filter((word) => !isUnspaced(word)).join("|");
  const choices = [String.raw`(?<!\p{L})(?:${spaced})(?!\p{L})`, ...words.filter(isUnspaced)];
  return new RegExp(`${before}(?:${choices.join("|")})${after}`, "u");
}

const REMARK = wordsPattern(
  [
    "tips?,notes?,nb,budget,costs?,prices?,fees?,total,expenses,packing,pack,bring,wear,checklist,weather,ideas?,options?,optional,potential,possible,alternatives?,alternatively,backup,fallback,(?:plan|piano|plano|план) [b-dб],suggested,recommended,start,if,rainy?,reminders?,important,warning,advice,info,information,summary,overview,theme,focus,goal,why,distance,duration,elevation,difficulty,hours,open,address,phone,website,tickets?,bookings?,reservations?,confirmation,meals,included,includes,inclusions,exclusions,essentials,faq,contacts?,emergency,visa,currency,getting around,getting there,travel time,driving time,drive time,mileage,what to eat,where to eat,must try,must-try,food,recommendations?,suggestions?,references?,sources,links,resources,todo,status,legend,route,pace,parking,sunrise time,photos?,^(?:vibe|mood|altitude|driving|walking|steps)$,dress code,to expect,to know,know before,fun fact,best for,best time,swap,must-sees,don't miss,logistics",
    "tipps?,thema,dauer,durée,repas,thème,duración,comidas,tema,objetivo,durata,dónde comer,cómo llegar,come arrivare,como chegar,comment y aller,как добраться,onde comer,où manger,dove mangiare,deslocamento,hinweise?,kosten,packliste,wetter,strecke,conseils?,astuces?,remarques?,météo,bon à savoir,opcion(?:al)?,opzione,opção,optionnel,facultatif,consejos?,notas?,presupuesto,recomendaciones,consigli,consiglio,suggerimenti,costi,costo,dicas?,orçamento,custos?,vinkit,vinkki,budjetti,дополнительно,старт,советы?,совет,бюджет,примечани[ея],стоимость,итого,поради,порада,catatan,biaya,anggaran,lưu ý,chi phí,mẹo,نصائح,نصيحة,الميزانية,wskazówki,ipuçları,ipucu,bütçe,notlar,tipy,poznámk[ay],rozpočet,טיפים,טיפ,הערות,תקציב,ארוחות,หมายเหตุ,งบประมาณ,सुझाव,बजट",
    "貼士,贴士,提醒,提示,注意,備註,备注,預算,预算,費用,费用,花費,花费,門票,门票,行李,必備,必备,天氣,天气,建議,建议,備案,备选,備選,須知,须知,摘要,地圖,地图,總覽,总览,概覽,概览,地址,營業,开放时间,總計,总计,推薦$,推荐$,主題,主题,重點$,重点$,亮點$,亮点$,必吃,^路[線线]$,^美食$,^テーマ$,所要,^테마$,予算,持ち物,メモ,ポイント,アドバイス,料金,備考,팁,예산,준비물,참고,비용,경비,주의",
  ].join(","),
);
const PLAN = wordsPattern(
  "activit(?:y|ies),highlights?,sightseeing,sights,sites,visit,see,explore,stops?,schedule,plan,itinerary,things to do,must[- ](?:visit|see|do),restaurant,places to visit,attractions?,all day,(?:full|half)[- ]day(?: trip)?,day trip,ganztagesausflug,tagesausflug,snack,programm?e?,visite,visita,actividad(?:es)?,attività,обязательно,行程,景點,景点,活動,活动,全天,終日,行程安排,每日行程,詳細行程,详细行程,itinéraire,itinerario,roteiro,reiseplan,観光,일정,atividades,aktivitäten,activités,activiteiten,atrakcje,aktivitas,פעילויות",
  "^(?:(?:day[- ]by[- ]day|daily|detailed|main|key|today's|suggested|planned) )?",
  String.raw`(?: \d+| a)?$`,
);
const STAY = wordsPattern(
  "stay,staying,where (?:to|you'll|you will) (?:stay|sleep),dónde (?:dormir|alojarse),où (?:dormir|loger),dove dormire,onde ficar,overnight,overnight stay,night stay,hotel,accommodations?,lodging,sleep,base,camp,nuit,nuitée,alloggio,pernottamento,pernoite,hospedagem,alojamento,overnachting,verblijf,boende,övernattning,majoitus,ночівля,penginapan,menginap,nghỉ đêm,الإقامة,konaklama,ubytování,nocleh,szállás,cazare,overnatning,overnatting,διαμονή,ที่พัก,आवास,入住,夜宿,住宿,飯店,酒店,住",
  "^(?:tonight's |suggested |recommended |今[日晚夜天]的?|推[薦荐]|建[議议])?",
  "(?: tonight| suggestion| recommendation|推[薦荐]|建[議议]|地[點点])?$",
);

/** What a short heading, or the words before a colon, announce. */
export function labelOf(words: string): Label | undefined {
  if (words.length > 50) return undefined;
  const text = plain(words)
    .replace(/^\d\d?[.)] |\(.*\)|[:：]$/g, "")
    .replace("’", "'")
    .trim();
  const role = roleOf(text);
  if (STAY.test(text) || role === "stay") return "stay";
  if (PLAN.test(text) || isAllDay(text) || role === "title") return "plan";
  if (role === "mode" || /^(?:travel|transit|transfer|drive|flight|train|bus|ferry)$/.test(text)) return "transport";
  if (role && role !== "slot") return "remark";
  const isShort =
    text.split(" ").length <= 5 && !/^(?:visit|explore|see|tour) |market|tour$|hall$|museum|street/.test(text);
  return (isShort && REMARK.test(text)) || /^(?:transport|交通)/.test(text) ? "remark" : undefined;
}

const MEALS: [PartOfDay, string][] = [
  [
    "morning",
    "breakfast,brunch,frühstück,petit[- ]déjeuner,desayuno,colazione,café da manhã,pequeno-almoço,ontbijt,frukost,aamiainen,завтрак,сніданок,śniadanie,sarapan,ăn sáng,الإفطار,kahvaltı,snídaně,morgenmad,mic dejun,πρωινό,ארוחת בוקר,อาหารเช้า,नाश्ता,早餐,早飯,早饭,朝食,조식,아침 ?식사",
  ],
  [
    "midday",
    "lunch,mittagessen,déjeuner,almuerzo,comida,pranzo,almoço,lounas,обед,обід,obiad,makan siang,ăn trưa,الغداء,öğle yemeği,oběd,ebéd,μεσημεριανό,ארוחת צהריים,อาหารกลางวัน,दोपहर का भोजन,午餐,中餐,午飯,午饭,昼食,ランチ,중식,점심",
  ],
  [
    "evening",
    "dinner,supper,abendessen,dîner,cena,jantar,avondeten,illallinen,päivällinen,ужин,вечеря,kolacja,makan malam,ăn tối,العشاء,akşam yemeği,večeře,aftensmad,vacsora,δείπνο,ארוחת ערב,อาหารเย็น,रात का खाना,晚餐,晚飯,晚饭,夕食,ディナー,석식,저녁 ?식사",
  ],
];
const MEAL_PATTERNS = MEALS.map(([part, words]) => ({
  part,
  pattern: wordsPattern(
    words,
    "(?<!(?:after|before|and|&|apres|avant|nach|vor|despues del?|antes d[eao]l?|tras|apos|depois d[oa]|dopo|после|setelah) (?:(?:the|le|dem|el|la|il|o) )?(?:petit[- ])?)",
    "(?![後后])",
  ),
}));
const MEAL_LABEL = wordsPattern(
  MEALS.map(([, words]) => words).join(","),
  "^(?:(?:early|late|quick|light) )?",
  "(?: break| stop|時間|时间)?$",
);

/** When the meal is eaten, if the title is about one. */
export function mealOf(title: string): PartOfDay | undefined {
  const text = plain(title.slice(0, 60));
  return MEAL_PATTERNS.find(({ pattern }) => pattern.test(text))?.part;
}

export const isMealLabel = (words: string): boolean => words.length < 24 && MEAL_LABEL.test(plain(words));

const STAYING =
  /^(?:(?:stay )?overnight(?: stay)? (?:in|at)|(?:stay|sleep|night|spend the night) (?:in|at)|übernachtung (?:in|im)|nuit(?: à| au)?|(?:segunda |última )?noche en|alojamiento en|pernottamento (?:a|in)|pernoite em|overnachting in|menginap di|ночь в|ночёвка в|ночевка в) (?:the |el |l['’])?(.+)|^(?:夜宿|住宿 |宿泊 )(.+)/i;

/** The lodging in a phrase such as `Overnight in Kyoto`. */
export function lodgingIn(text: string): string | undefined {
  if (/^Hotel \p{Lu}/u.test(text)) return text;
  const [, name, other] = STAYING.exec(text) ?? [];
  return name && /^\p{Ll}/u.test(name) ? undefined : (name ?? other);
}

const CHECKING_IN = /(?:check[- ]?in(?:to| to| at| im| en| no| na| à|:)|einchecken im|заезд в) (\p{L}.*)|入住(.{3,})/iu;

/** The lodging in a phrase such as `Check in at Casa Azul`. */
export function checkInOf(text: string): string | undefined {
  const [, name, other] = CHECKING_IN.exec(text) ?? [];
  const proper = name
    ?.replace(/^(?:the |el |l['’]|(?:your|our) [\p{Ll} -]{1,30}, )/u, "")
    .split(/ (?:and|&|\p{Ll}{4,})(?= |$)|,/u)[0];
  return proper && /^\p{Lu}.* /u.test(proper)
    ? proper
    : other
        ?.split(/[，、並并]/)[0]
        ?.match(/^.{2,}(?:飯店|酒店|民宿|旅館|旅馆|旅店|客棧|客栈|[Ii]nn|INN|[Hh]otel)$|(?<=^ ?)[A-Z][\w&' ]+ \w+/)?.[0]
        .trim();
}

const NIGHTS = /(?<![\d/])(\d\d?) ?(?:nights|nächte|nuits|noches|notti|noites|晚|泊|박)/i;

/** The length that a stay's line states. */
export const nightsIn = (text: string): number | undefined => Number(NIGHTS.exec(text)?.[1]) || undefined;

export const SAME_STAY = /^(?:the )?same\b|^as (?:above|before)|^同上|^同前|^續住|^续住|^連泊/i;

const NO_LODGING =
  /^(?:n\/?a$|none|no\b|tb[adc]|home$|in transit|on ?board|(?:on |in )?(?:the )?(?:overnight |night )?(?:flight|plane|train|bus|ferry)\b|[無无]$|なし|[機机]上|溫暖的家)|\btb[adc]\b|未定|待定|미정|\b(?:or|oder|ou|atau)\b| [oо] | или |或/i;

/** Whether the words for a night name no one lodging, as `on the train` or `A or B` do. */
export const isNoLodging = (text: string): boolean => NO_LODGING.test(text);

const CHAT =
  /^(?:would you|do you want|let me know|want me|shall i|i hope|i can|hope (?:this|you)|if you(?:'d| would)? (?:like|want|need)|feel free|happy travel|safe travel|bon voyage|have a (?:great|wonderful|nice|good|fantastic) (?:trip|time|journey)|enjoy your (?:trip|journey|vacation|holiday|adventure)|this itinerary|gute reise|viel spaß|espero que|j'espère|spero che|ich hoffe|buen viaje|buon viaggio|boa viagem|soll ich|祝|希望|ご希望|如果[你您]|需要我)|[?？؟]$/i;

/** A question, or words to the reader such as a closing wish. */
export const isChat = (text: string): boolean => CHAT.test(text.replace("’", "'").replace(/^[¡¿]/, ""));

export const isAdvice = (text: string): boolean =>
  /^(?:or|alternatively|oder|oppure|o bien|ou bien|if|please|allow|don't|do not|remember|make sure|be sure|note that|bring|wear|pack|book|reserve|avoid|expect|keep|tip|use|never|always|carry|beware|consider|prepare|plan (?:to|for|on)|lleva|recuerda|evita|pensez|prévoyez|évitez|ricorda|leve)\b|\b(?:buchen|reservieren|mitnehmen|einplanen)[.!]?$|^(?:или |或者|または|또는|記得|记得|建議|建议|注意|若|如果)/i.test(
    text.replace("’", "'"),
  );
