// The words of column headers, in many languages.
import type { ColumnRole } from "../../review/sheet-columns.ts";
import type { Kind } from "../../trip/records/kinds.ts";
import { plain } from "./words.ts";

const MEALS =
  "breakfast,lunch,dinner,早餐,午餐,中餐,晚餐,朝食,昼食,夕食,조식,중식,석식,아침,점심,저녁,frühstück,mittagessen,abendessen,petit déjeuner,déjeuner,dîner,desayuno,almuerzo,cena,brunch,supper,café da manhã,pequeno almoço,almoço,jantar,colazione,pranzo,ontbijt,diner,śniadanie,obiad,kolacja,завтрак,обед,ужин";
const REMARKS =
  "notes,note,comment,comments,remarks,memo,info,tips,備註,备注,備考,メモ,コメント,메모,비고,notiz,notizen,bemerkung,bemerkungen,anmerkungen,hinweise,kommentar,remarque,remarques,commentaire,commentaires,nota,notas,comentario,comentarios,observaciones,uwagi,notatki,примечание,примечания,заметки,комментарий,observações,appunti,opmerkingen,notities,הערות";

const HEADERS: Partial<Record<ColumnRole, string>> = {
  date: "date,dates,start date,when,日期,日付,日にち,月日,年月日,날짜,일자,datum,fecha,дата,data,תאריך,tarih,dato,päivämäärä,tanggal,ngày,วันที่,التاريخ,date and time,date time",
  day: "day,days,day no,day number,weekday,day of week,day of the week,dow,天,天數,天数,日,日次,第幾天,第几天,日数,日目,星期,週,曜日,일차,요일,tag,reisetag,wochentag,jour,journée,día,día de la semana,dzień,dzień tygodnia,день,день недели,dias,giorno,giorni,dag,יום,gün,hari,วัน,اليوم",
  start:
    "time,times,start,starts,start time,begin,from time,time slot,depart,departs,departure,departure time,dep,時間,时间,時段,时段,時刻,時間帯,開始,开始,開始時間,开始时间,開始時刻,出發,出发,出発,出發時間,出发时间,出発時刻,出発時間,시간,시각,시작,시작 시간,출발,출발 시간,zeit,uhrzeit,beginn,startzeit,abfahrt,abflug,heure,horaire,début,heure de début,départ,heure de départ,hora,horario,inicio,hora de inicio,salida,hora de salida,godzina,czas,początek,odjazd,время,начало,отправление,orario,ora,partenza,partida,saída,tijd,vertrek,tid,שעה,שעות,waktu,jam,giờ,thời gian,เวลา,الوقت",
  end: "end,ends,end time,to time,finish,until,arrive,arrives,arrival,arrival time,arr,結束,结束,結束時間,结束时间,終了,終了時刻,終了時間,抵達,到達,到达,到着,抵達時間,到達時間,到达时间,到着時刻,到着時間,종료,종료 시간,도착,도착 시간,ende,endzeit,bis,ankunft,fin,heure de fin,arrivée,heure d'arrivée,hora de fin,llegada,hora de llegada,koniec,przyjazd,конец,окончание,прибытие,arrivo,fim,chegada,einde,aankomst",
  endDate: "end date,arrival date,結束日期,结束日期,終了日,종료일,enddatum,date de fin,fecha de fin",
  duration:
    "duration,minutes,mins,time needed,停留,停留時間,停留时间,時長,时长,所需時間,所要時間,滞在時間,소요 시간,dauer,durée,duración,czas trwania,длительность,продолжительность,duração,durata,duur",
  title:
    "title,name,activity,activities,event,what,plan,plans,itinerary,schedule,agenda,stop,item,subject,things to do,to do,program,programme,行程,活動,活动,項目,项目,名稱,名称,標題,标题,內容,内容,行程內容,行程内容,安排,行程安排,予定,日程,旅程,スケジュール,タイトル,名前,やること,일정,활동,내용,제목,이름,aktivität,aktivitäten,programm,programmpunkt,titel,was,activité,activités,titre,nom,quoi,actividad,actividades,título,nombre,programa,qué,nazwa,tytuł,co robimy,co zobaczyć,zajęcia,aktywność,wydarzenie,название,что,что делаем,что посмотреть,событие,активность,мероприятие,план,программа,nome,atividade,atividades,roteiro,attività,programma,naam,activiteit,aktivitet,שם,פעילות,etkinlik,kegiatan,hoạt động,กิจกรรม,النشاط",
  slot: `morning,afternoon,evening,am,pm,上午,早上,下午,晚上,午前,午後,오전,오후,vormittag,nachmittag,abend,matin,après-midi,soir,mañana,tarde,noche,${MEALS}`,
  place:
    "place,places,place name,location,where,venue,attraction,attractions,sight,sights,spot,poi,地點,地点,景點,景点,位置,店名,場所,スポット,観光地,訪問先,장소,위치,관광지,ort,wo,sehenswürdigkeit,lieu,où,endroit,lugar,sitio,ubicación,dónde,miejsce,atrakcja,atrakcje,место,достопримечательность,local,luogo,plaats,locatie,plats,místo,מקום,המקום,שם המקום,מיקום,lokasi,tempat,địa điểm,สถานที่,المكان",
  from: "from,origin,start location,start point,starting point,起點,起点,出發地,出发地,出発地,출발지,von,startort,de,depuis,desde,origen,skąd,откуда,origem,partenza da,van",
  to: "to,destination,end location,end point,終點,终点,目的地,到着地,行き先,行先,도착지,목적지,nach,ziel,zielort,à,vers,hasta,destino,dokąd,куда,destinazione,naar,bestemming,יעד",
  address: "address,地址,住所,주소,adresse,anschrift,dirección,adres,адрес,endereço,morada,indirizzo,כתובת",
  latitude: "latitude,lat,緯度,纬度,위도,breite,breitengrad,latitud",
  longitude: "longitude,lon,lng,long,經度,经度,経度,경도,längengrad,longitud",
  link: "link,links,url,map,maps,google maps,google map,website,coordinates,coords,gps,lat lng,lat long,lat lon,latlng,wkt,連結,链接,網址,网址,地圖,地图,座標,坐标,リンク,地図,링크,지도,좌표,karte,koordinaten,lien,carte,coordonnées,enlace,mapa,coordenadas,ссылка,карта,координаты",
  kind: "kind,type,category,類型,类型,類別,类别,分類,分类,種類,カテゴリ,구분,분류,유형,art,typ,kategorie,catégorie,tipo,categoría,kategoria,rodzaj,тип,категория",
  mode: "transport,transportation,mode,travel by,交通,交通方式,交通工具,交通手段,移動手段,移動,교통,교통편,이동 수단,verkehrsmittel,transporte,транспорт",
  notes: `${REMARKS},details,description,desc,說明,说明,描述,詳細,설명,beschreibung,détails,descripción,detalles,opis,описание,descrição,descrizione,omschrijving,beschrijving,תיאור`,
  cost: "cost,costs,price,budget,fee,fare,費用,费用,價格,价格,預算,预算,花費,花费,門票,门票,料金,予算,비용,가격,예산,kosten,preis,coût,prix,tarif,coste,costo,precio,koszt,koszty,стоимость,цена,custo,preço,prezzo,prijs,pris,מחיר,עלות,biaya,chi phí",
  booked:
    "booked,reserved,status,已預訂,已预订,預訂,预订,狀態,状态,予約,予約済み,예약,예약 여부,gebucht,réservé,reservado",
  confirmation:
    "confirmation,confirmation number,confirmation no,confirmation code,conf,booking ref,booking reference,booking number,reservation number,pnr,訂位代號,訂單編號,確認碼,确认号,订单号,予約番号,예약 번호,buchungsnummer,numéro de réservation,localizador,número de reserva,numer rezerwacji,номер брони",
  stay: "stay,hotel,hotels,accommodation,accommodations,lodging,overnight,sleep,住宿,飯店,酒店,旅館,宿,宿泊,宿泊先,ホテル,숙소,숙박,호텔,unterkunft,übernachtung,hébergement,logement,alojamiento,hospedaje,nocleg,отель,гостиница,ночлег,проживание,hospedagem,alojamento,alloggio,pernottamento,overnachting,verblijf,מלון,לינה",
  dayTitle: "day title,theme,主題,主题,テーマ,테마,thema,thème,tema",
  city: "city,town,region,area,城市,地區,地区,區域,都市,エリア,도시,지역,stadt,ville,ciudad,miasto,город,cidade,città,stad,עיר,şehir,kota",
  zone: "time zone,tz,時區,时区,タイムゾーン,시간대,zeitzone,fuseau horaire,zona horaria,fuso horário,fuso orario",
  endZone: "end time zone,arrival time zone",
  // These hold a known word, and mean something else.
  details:
    "country,國家,国家,国,국가,pays,país,paese,страна,opening hours,opening times,travel time,drive time,driving time,check in,check out,flight number,營業時間,营业时间,開放時間,开放时间,営業時間,交通時間,移動時間,영업 시간,godziny otwarcia,czas przejazdu,часы работы,время работы,время в пути,open,opens,opening,closes,closing,closed,closing time,sunrise,sunset,best time,last entry",
};

/** Doubled letters count as one, which forgives the commonest misspelling. */
const keyOf = (text: string): string =>
  plain(text)
    .replace(/[^\p{L}]/gu, "")
    .replace(/([a-z])\1/g, "$1");
const keysOf = (list: string): string[] => list.split(",").map(keyOf);

const ROLE_OF = new Map(
  Object.entries(HEADERS).flatMap(([role, list]) => keysOf(list).map((key) => [key, role as ColumnRole] as const)),
);

/** The role of a header that is a known word, perhaps with a unit or a translation beside it. */
export function roleOf(header: string): ColumnRole | undefined {
  if (header.length > 60) return undefined;
  const text = plain(header);
  if (/\d/.test(text.replace(/\(.*\)/, ""))) return undefined;
  const parts = text.split(
    /[()[\]/&+,\n|、・]|\s(?:and|or|und|et|y)\s|(?<=[a-z])\s*(?=[\u3040-\ud7af])|(?<=[\u3040-\ud7af])\s*(?=[a-z])/,
  );
  return [text, ...parts].map((part) => ROLE_OF.get(keyOf(part))).find(Boolean);
}

/** The role of a header that also says which end of a journey it is about, as in `start_place` or `Lieu d'arrivée`. */
const AT_START: Partial<Record<ColumnRole, ColumnRole>> = {
  place: "from",
  city: "from",
  latitude: "fromLatitude",
  longitude: "fromLongitude",
};
const AT_END: typeof AT_START = { place: "to", city: "to", date: "endDate", start: "end", zone: "endZone" };
const START_WORD = /^(?:start|depart|abfahrt|abflug|salida|parti|parten|vertrek|отправ|出[發发発]|출발)/;
const IDENTIFIER = /(?:^|[^\p{L}])(?:id|uid|no|nr|num|number|code|ref|#)\.?$/u;

/** What a longer header is about, by its last known word: `Planned activity`, `Hotel name`, `預計時間`. */
export function likelyRoleOf(header: string): ColumnRole | undefined {
  const text = plain(header.slice(0, 60).replace(/(?<=[a-z])(?=[A-Z])/g, " "));
  const words = /[a-zа-я]/.test(text)
    ? text.split(/[^\p{L}]+/u).filter((word) => word.length > 3 || /^(?:day|end|to|lat|lon|lng)$/.test(word))
    : [text.slice(0, 2), text.slice(-2)];
  // `Local` is a place in Portuguese, but not in `Local currency`.
  const all = words.flatMap((word) => (word !== "local" && ROLE_OF.get(keyOf(word))) || []);
  const isEnd = all.includes("end") || all[0] === "to";
  const isStart = all.includes("from") || words.some((word) => START_WORD.test(word));
  const [sided] = all.flatMap((one) => (isEnd ? AT_END[one] : isStart && AT_START[one]) || []);
  // In `How to get there`, `to` names no destination.
  const meant = words.indexOf("to") > 0 ? all.filter((one) => one !== "to") : all;
  const role = sided ?? meant.findLast((one) => one !== "title") ?? meant[0];
  return IDENTIFIER.test(text) && role !== "confirmation" && role !== "day" ? undefined : role;
}

export const isIdentifier = (header: string): boolean => IDENTIFIER.test(plain(header.slice(0, 60)));

export const isAmong = (list: string): ((header: string) => boolean) => {
  const keys = new Set(keysOf(list));
  return (header) => keys.has(keyOf(header.slice(0, 60).replace(/\(.*\)/, "")));
};

/** Headers typical of accounts, inventories, staff lists and logs. */
export const isOtherBusiness = isAmong(
  "amount,balance,debit,credit,payee,iban,invoice,sku,quantity,qty,unit price,revenue,sales,salary,employee,department,customer,product,email,birthday,date of birth,assignee,score,merchant,username,timestamp,created,created at,message,金額,金额,餘額,余额,残高,數量,数量,單價,单价,금액,잔액,수량,betrag,saldo,menge,montant,solde,quantité,importe,cantidad,kwota,ilość,сумма,количество",
);

/** Headers of a bank statement or an invoice, whose amounts are not a trip's expenses. */
export const isOfAccounts = isAmong(
  "balance,debit,credit,iban,invoice,sku,revenue,sales,salary,customer,餘額,余额,残高,잔액,saldo,solde",
);

/** Headers for money that was spent, as opposed to a price. */
export const isOfSpending = isAmong(
  "amount,spent,expense,expenses,paid by,who paid,payer,paid for,payment,payment method,paid with,split,split with,receipt,currency,金額,金额,支出,付款人,付款方式,支付方式,代墊,分攤,分摊,幣別,币种,支払者,支払い,支払方法,立替,通貨,금액,지출,결제,결제 수단,결제자,betrag,ausgabe,ausgaben,bezahlt von,währung,montant,dépense,dépenses,payé par,devise,importe,gasto,gastos,pagado por,moneda,kwota,wydatki,waluta,сумма,расходы,валюта",
);

/** Headers that only a plan would have, unlike `Item` or `Description`. */
export const isOfPlanning = isAmong(
  "activity,activities,event,plan,plans,itinerary,schedule,agenda,stop,things to do,to do,program,programme,attraction,attractions,sight,sights,行程,活動,活动,行程內容,行程内容,安排,行程安排,景點,景点,予定,日程,旅程,スケジュール,やること,観光地,일정,활동,관광지,aktivität,aktivitäten,programm,programmpunkt,activité,activités,actividad,actividades,programa,atividade,atividades,roteiro,attività,activiteit,aktywność,wydarzenie,atrakcja,atrakcje,мероприятие,план,программа,достопримечательность",
);

/** Headers of side remarks, which never name a stop as a description may. */
export const isOfRemarks = isAmong(REMARKS);

/** Headers under which a list gives the names of its places. */
export const isOfNames = isAmong("name,名稱,名称,名前,이름,nom,nombre,nome,naam,nazwa,название,שם");

export const isCheckIn = isAmong("check in,check in date,入住,入住日期,チェックイン,체크인,anreise,entrada,заезд");
export const isCheckOut = isAmong("check out,check out date,退房,退房日期,チェックアウト,체크아웃,abreise,выезд");
export const isOfNights = isAmong("nights,晚數,晚数,泊数,nächte,nuits,noches,noites,notti,nachten,noce,ночей,ночи");

/** The unit that a duration's header gives to bare numbers. */
export function unitOf(header: string): "minutes" | "hours" | "days" | undefined {
  const text = plain(header).replaceAll("_", " ");
  if (/\b(?:h|hrs?|hours?|std|stunden|heures|horas)\b|小[時时]|\((?:時間|시간)\)/.test(text)) return "hours";
  if (/\b(?:days?|nights?|tage|jours|dias)\b|天/.test(text)) return "days";
  return /\bmin(?:s|ut\w+)?\b|[分분]|мин/.test(text) ? "minutes" : undefined;
}

const KIND_WORDS: Record<Kind, string> = {
  activity:
    "activity,visit,excursion,sight,sightseeing,attraction,景點,景点,活動,活动,観光,관광,besichtigung,visite,visita",
  meal: `meal,food,restaurant,cafe,eat,dining,餐,用餐,餐廳,餐厅,美食,食事,식사,맛집,essen,repas,comida,restaurante,${MEALS}`,
  stay: "stay,hotel,lodging,accommodation,住宿,飯店,酒店,宿泊,ホテル,숙소,숙박,unterkunft,hébergement,alojamiento,hostel,airbnb,hospedagem,alloggio,nocleg,отель",
  flex: "flex,free,free time,rest,自由活動,自由活动,自由時間,休息,자유,freizeit,temps libre,tiempo libre",
  travel:
    "travel,transport,transit,transfer,flight,train,bus,drive,ferry,交通,移動,이동,교통,fahrt,flug,trajet,vol,transporte,vuelo",
  shopping: "shopping,shop,購物,购物,買い物,쇼핑,einkaufen,achats,compras",
};
const KIND_OF = new Map(
  Object.entries(KIND_WORDS).flatMap(([kind, list]) => keysOf(list).map((key) => [key, kind as Kind] as const)),
);

export const kindOf = (word: string): Kind | undefined => (word.length > 30 ? undefined : KIND_OF.get(keyOf(word)));

const MEAL_WORDS = plain(MEALS)
  .replace(/,(?:아침|저녁)/g, "")
  .replaceAll(",", "|");
const MEAL_TITLE = new RegExp(
  `^[^\\p{L}]*(?:(?:early|late|quick|light|picnic|packed|welcome|farewell|group|hotel) |吃|享用)?(?:${MEAL_WORDS})(?![a-zа-я]|'s| (?:cruise|show|club|point)\\b)|^[^,，、+&]{1,12}(?:[早午晚]餐|[朝昼夕]食)$`,
  "u",
);

/** Whether a title names a meal: `Lunch`, `Dinner at the pier`, `午餐：牛肉麵`. */
export const isMealTitle = (title: string): boolean => MEAL_TITLE.test(plain(title.slice(0, 80)));
