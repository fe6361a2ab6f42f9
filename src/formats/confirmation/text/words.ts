// The words by which confirmations label their parts, in the main languages.

const SPACED = String.raw`\p{sc=Latin}\p{sc=Cyrillic}`;

/** Matches any of these patterns as a whole word. Chinese, Japanese and Korean words need no space around them. */
export function anyOf(spaced: string, unspaced: string, flags = "iu"): RegExp {
  return new RegExp(`(?<![${SPACED}])(?:${spaced})(?![${SPACED}])|${unspaced}`, flags);
}

/** What a label says about the dates, times or places after it. `other` is a date or time that is not the trip's. */
export type Role =
  "other" | "checkIn" | "checkOut" | "pickUp" | "dropOff" | "departs" | "arrives" | "from" | "to" | "when";

/** Where two labels overlap, the one that starts first counts, and then the earlier in this list. */
export const LABELS: [Role, RegExp][] = [
  [
    "other",
    anyOf(
      [
        "(?:booking|reservation|order|purchase|issue|issuing|invoice|payment|transaction|print|ticketing|receipt|document|due|creation) (?:date|time)",
        "date (?:of|&|and) (?:booking|issue|purchase|birth|order|payment)|date (?:booked|issued)|(?:booked|ordered|purchased|reserved|made|placed|charged|generated) on",
        "issued?|purchased|printed|created|paid|payment|sent|expir(?:es|y)|deadline|cancel(?:l?ations?|l?ed)?|(?:non-?)?refund(?:able)?|not valid (?:before|after)|valid (?:until|till|to)|nv[ab]",
        "boarding(?! pass| point| at| station| date)(?: time)?|gate clos\\p{L}+|(?:check-?in|bag(?:gage)? drop|desk|counter) (?:opens|clos\\p{L}+|deadline|by|ends)|(?:latest|last|online) check[- ]?in",
        "duration|(?:travel|flight|flying|journey|total|connection) time|layover|(?:opening|office|business) hours|hours of operation|reception|breakfast|doors",
        "(?:buchungs|rechnungs|ausstellungs|bestell|kauf|geburts)datum|(?:gebucht|ausgestellt|erstellt|bezahlt|gekauft) am|storn\\p{L}+|\\p{L}*dauer|einlass|[öo]ffnungszeiten|rezeption|frühstück|meldeschluss|gültig bis",
        "date (?:de (?:la )?(?:réservation|commande|naissance)|d['’](?:émission|achat))|(?:émis|réservé|payé|commandé|acheté|édité)e? le|annul\\p{L}+|durée|embarquement|limite",
        "fecha de (?:la )?(?:reserva|emisión|compra|pago)|emitido|cancela\\p{L}+|duraci[oó]n|embarque|data (?:d[aei] )?(?:reserva|emissão|compra|prenotazione|emissione|acquisto)|duração|durata|imbarco|cancellazione|avbok\\p{L}+|emesso",
        "(?:boekings|bestel|factuur)datum|geboekt op|\\p{L}*duur|дата (?:бронирования|оформления|выдачи|покупки|заказа|оплаты|рождения)|оформлен\\p{L}*|отмен\\p{L}+|в пути|посадка",
      ].join("|"),
      "(?:[訂订][購购單单位票房]|[預预][訂订]|[開开出購购]票|付款|[發发]行|列印)(?:日期|[時时][間间])|(?:予約|購入|発行|発券|申込|受付)日|期限|取消|キャンセル|登[機机][時时]|搭乗(?:開始|締切)|所要|예약일|발권일|결제일|발행일|취소|소요",
    ),
  ],
  [
    "checkIn",
    anyOf("check[- ]?in|anreise(?:tag|datum)?|entrada|inchecken|заезда?", "入住|チェックイン|체크인|입실|宿泊日(?!数)"),
  ],
  [
    "checkOut",
    anyOf(
      "check[- ]?out|abreise(?:tag|datum)?|uitchecken|выезда?|отъезда?",
      "退房|[離离]店|チェックアウト|체크아웃|퇴실",
    ),
  ],
  [
    "pickUp",
    anyOf(
      "pick(?:ing)?[- ]?up|abholung|anmietung|prise en charge|retrait|recogida|retirada|levantamento|ritiro|ophalen|получение",
      "取[車车]|貸出|대여",
    ),
  ],
  [
    "dropOff",
    anyOf(
      "drop[- ]?off|return|rückgabe|abgabe|restitution|devoluci[oó]n|devolução|riconsegna|inleveren|возврат",
      "[還还][車车]|返却|반납",
    ),
  ],
  [
    "departs",
    anyOf(
      "dep|depart(?:s|ure|ing)?|leav(?:es?|ing)|ab|abflug|abfahrt|départ|salida|sale|sa[ií]da|partida|partenza|vertrek|avgång|avgang|afgang|odjazd|wylot|odjezd|odlet|вылета?|отправлени[ея]",
      "出[發发発]|起[飛飞]|[開开][車车]|출발",
    ),
  ],
  [
    "arrives",
    anyOf(
      "arr|arriv(?:es?|al|ing|ée|o)|an(?= \\d)|ankunft|llegada|llega|chegada|aankomst|ankomst|przyjazd|przylot|příjezd|přílet|прил[её]та?|прибыти[ея]",
      "抵[達达]|到[達达着]|도착",
    ),
  ],
  ["from", anyOf("from|origin|von|origen|origem|откуда|(?:de|da|van)(?= ?:)", "起站|起[點点]")],
  ["to", anyOf("to|destination|nach|destino|destinazione|naar|куда|(?:à|a|para)(?= ?:)", "[迄訖]站|目的地")],
  [
    "when",
    anyOf(
      "date|time|when|starts?|datum|uhrzeit|beginn|heure|fecha|hora|data|ora|tijd|дата|время",
      "日期|[時时][間间]|日時|開演|일시|날짜",
    ),
  ],
];

/** A mail or a short text that has both of these fields describes a stay, even without a code. */
export const STAY_FIELDS = LABELS.filter(([role]) => role.startsWith("check")).map(
  ([, { source }]) => new RegExp(`^(?:${source})(?:[^:]{0,6}:|$)`, "iu"),
);

const BOOKING =
  "booking|confirmation|reservation|réservation|order|itinerary|trip|buchungs?|reservierungs?|bestätigungs?|auftrags?|bestell|boekings?|reserverings?|bevestigings?|boknings|bestillings";
const NUMBER = "ref(?:erence|eren[sz]|eranse)?|number|n[or]|n[°º]|nummer|code|id|#";

/** Labels of a booking's code, the surest first. */
export const CODE_LABELS = [
  anyOf(
    [
      `(?:${BOOKING.replace("order|itinerary|trip|", "")})[ -]?(?:${NUMBER})(?: (?:${NUMBER}))?|record locator|airline confirmation|conf\\.? ?(?:#|no)|pnr(?: (?:${NUMBER}))?|localizador(?: de (?:la )?reserva)?`,
      "(?:numéro|n[°ºo]\\.?|référence|code) de (?:la |votre )?(?:réservation|confirmation|dossier|commande)|(?:référence )?dossier(?: voyage)?",
      "(?:n[uú]mero|n\\.?[°ºo]\\.?|c[oó]digo|codice|referencia) (?:d[aei] )?(?:la )?(?:reserva(?:ción)?|confirmaci[oó]n|confirmação|prenotazione|conferma)|(?:numer|kod) rezerwacji|(?:číslo|kód) rezervace|(?:номер|код) (?:брони(?:рования)?|заказа|подтверждения)",
    ].join("|"),
    "(?:[訂订][位單单房票]|[預预][訂订約约]|[確确][認认]|予約(?:詳細|確認)?|受付)(?:代[號碼号码]|[編编][號号]|[號号][碼码]?|[碼码]|番号)|(?:예약|확인) ?번호",
  ),
  anyOf(
    `(?:order|itinerary|trip|ticket)[ -]?(?:${NUMBER})|ref(?:erence)?(?: (?:${NUMBER}))?|référence`,
    "(?:注文|購入)番号|取票[號号]",
  ),
  anyOf(
    "booking|confirmation|reservation|order|buchung|auftrag|réservation|reserva|prenotazione|заказ",
    "[訂订][單单]",
  ),
];

/** Words with which a sender says that something is booked. */
export const CONFIRMS = anyOf(
  "confirm(?:ed|ation|ée?|ad[ao]|ación|ação)|e-?ticket|electronic ticket|boarding pass|your (?:booking|reservation|tickets?|receipt)|is booked|\\p{L}*bestätigung|bestätigt|ihre (?:buchung|reservierung)|fahrkarte|online-ticket|bordkarte|e-billet|votre (?:réservation|billet)|[st]u reserva|sua reserva|conferma(?:ta)?|biglietto|\\p{L}*bevestiging|подтвержд\\p{L}+|электронный билет",
  "您已[購购訂订]|[預预][訂订](?:成功|[確确][認认])|[訂订][位房票](?:成功|[確确][認认])|[電电]子[機机客]票|已出票|予約(?:確認|完了|内容)|예약(?:이)? ?(?:확인|완료|확정)",
);

export const GREETING =
  /^(?:dear|hi|hello|thank(?:s| you)|(?:kind|best) regards|sincerely|sehr geehrte|liebe|hallo|vielen dank|bonjour|cher|merci|estimad|hola|gracias|olá|obrigad|gentile|grazie)\p{L}{0,2}(?!\p{L})\D{0,60}$|^(?:親愛的|亲爱的|您好|感謝|感谢)\D{0,30}$/iu;

export const CANCELLED = anyOf(
  "(?:been|was|is|are|were|now|successfully|booking|reservation|flight|order|status:?) cancell?ed|^cancell?ed|confirmation of cancell?ation|cancell?ation (?:confirm\\p{L}+|of your)|(?:wurde|ist|buchung|reservierung|erfolgreich) storniert|stornierungsbestätigung|(?:été|est|réservation) annulée?|confirmation d['’]annulation|(?:sido|foi|está|reserva) cancelad[ao]|se ha cancelado|(?:stat[ao]|prenotazione) (?:annullat|cancellat)[ao]|is geannuleerd|отменен[оа]?",
  "已(?:成功|被)?取消|取消成功|キャンセル(?:されました|完了|を承りました)|취소(?:되었습니다| ?완료)",
);
export const CONDITIONAL = anyOf(
  "if|unless|once|no|when|case|not|can|may|wenn|falls|nicht|si|se(?! ha)|caso|als|если",
  "如|若|場合|경우",
);

export const CHANGED_TO = anyOf("now|(?:changed|moved|rescheduled) to|jetzt|désormais|ahora|agora", "改[為为至]");
export const OLD_DETAILS =
  /^(?:your )?(?:old|previous|original|alte|bisherige|ursprüngliche|ancien|anterior|precedente|原(?:[訂定航班]|本)|変更前|변경 전)/i;
export const NEW_DETAILS =
  /^(?:your )?(?:new|updated|revised|neue|nouve|nuev|nov[oa]|nuov|新(?:的|航班)|変更後|변경 후)(?! York| Delhi| Orleans)/i;

export const MODES: [mode: string, RegExp][] = [
  [
    "flight",
    anyOf(
      "flights?|airlines?|airways|flug|flüge|flugnummer|vols?|vuelos?|voos?|vol[oi]|vlucht|flyg|рейс",
      "航班|班[機机]|便名|搭乗|航空|항공|편명",
    ),
  ],
  [
    "train",
    anyOf(
      "trains?|rail(?:ways?)?|platform|zug|gleis|hbf|bahn|gare|voiture|tren|comboio|trem|treno|carrozza|trein|поезд|вагон",
      "[列火][車车]|[車车\\d]次|高[鐵铁]|新幹線|号車|열차",
    ),
  ],
  ["bus", anyOf("bus|coach(?! ?:? ?\\d)|autob[uú]s|autocar(?:ro)?|ônibus|pullman|автобус", "巴士|客[運运]|バス|버스")],
  [
    "ferry",
    anyOf("ferry|ferries|vessel|sailing|fähre|traversée|traghetto|veerboot|паром", "渡[輪轮]|船班|フェリー|여객선"),
  ],
];

export const DIRECTION = anyOf(
  "out ?bound|outward|inbound|one[- ]way|hinfahrt|rückfahrt|hinflug|rückflug|aller|ida|vuelta|andata|ritorno|utresa|hemresa|heenreis|terugreis",
  "[去回]程|[往復]路|[가오]는 ?편",
);
/** Describes a private home, in the line below its name. */
export const HOSTED = anyOf(
  "hosted by|entire (?:home|place|flat|apartment)|gastgeber|logement entier|alojamiento entero",
  "房[東东]",
);

export const LODGING_NAME = anyOf(
  "h[oô]tel|hostel|hostal|inn|resort|lodge|motel|suites|apartments?|guest ?house|b&b|pension|ryokan|gasthof|albergo|pousada|auberge|villa|camping|отель|гостиница",
  "[飯饭酒]店|旅[館馆店]|民宿|ホテル|호텔",
);
export const LODGING = anyOf(
  `${LODGING_NAME.source}|stay|nights?|rooms?|\\p{L}*zimmer|nächte|aufenthalt|chambre|nuits?|séjour|habitaci[oó]n|noches?|quarto|noites?|notti|soggiorno|kamer|nachten`,
  "房型|宿泊|객실",
);
export const CAR = anyOf(
  "car|vehicle|rent(?:al|ing)|mietwagen|fahrzeug|voiture|véhicule|coche|vehículo|carro|noleggio|huurauto|автомобил\\p{L}+",
  "租[車车]|取[車车]|レンタカー|렌터카",
);
export const MEAL = anyOf(
  "table|restaurante?|bistro|brasserie|trattoria|party (?:of|size)|diners|dinner|lunch|tisch|mesa|couverts|ristorante|tavolo|tafel|ресторан|столик",
  "餐[廳厅]|用餐|レストラン|来店|레스토랑|식당",
);

/** Labels that are a whole cell, or end in a colon. */
const field = (words: string): RegExp => new RegExp(`^(?:${words})(?: ?: ?(.*))?$`, "iu");
export const FIELDS = {
  lodging: field(
    "(?:hotel|property|accommodation)(?: name)?|unterkunft|hôtel|hébergement|alojamiento|struttura|отель|гостиница|(?:[飯饭酒]店|住宿)(?:名[稱称])?|(?:宿泊施設|ホテル|宿|キャンプ場)名?|camp(?:site|ground)|호텔명?|숙소명?",
  ),
  event: field(
    "(?:event|tour|activity|show|restaurant|attraction|experience|movie|film)(?: name)?|veranstaltung|événement|spectacle|evento|restaurante|ristorante|мероприятие|ресторан|(?:活[動动]|餐[廳厅])(?:名[稱称])?|公演名?|作品名|レストラン名?|店舗?名|공연명?",
  ),
  venue: field(
    "venue|location|where|meeting point|ort|veranstaltungsort|lieu|lugar|local|luogo|locatie|место|地[點点]|会場|映画館|劇場|cinema|theat(?:re|er)|장소",
  ),
  address: field(
    "(?:hotel |property )?address|adresse|anschrift|direcci[oó]n|endereço|morada|indirizzo|adres|адрес|(?:[飯饭酒]店)?地址|住所|所在地|주소",
  ),
  phone: field("(?:tele)?phone|tel\\.?|telefon[eo]?|téléphone|teléfono|телефон|[電电][話话]|전화"),
  company: field("(?:rental )?company|supplier|vermieter|loueur|proveedor"),
};

export const TOTAL = anyOf(
  "total[e]?|amount paid|fare|gesamt\\p{L}*|summe|montant|importe|totaal|итого",
  "[總总][計计價价額额]|[總总]金[額额]|合[計计]|합계|총 ?(?:금액|요금)",
);

/** Introduces the name of a hotel, restaurant or event in a sentence. */
export const BOOKED_AT =
  /(?:(?:booking|reservation|stay|table|room|tickets?|order)(?: for \d+| is confirmed| confirmed| confirmation)? (?:at|for|to|(?<=confirm\w+ )[-–])|welcom(?:e|ing you|e you) to|thank(?:s| you) for (?:choosing|booking with)|(?:buchung|reservierung|aufenthalt|tisch) (?:im|in der|bei|für)|(?:réservation|séjour|table) (?:à l['’]|au|chez|à)|(?:reserva|estancia|mesa) (?:en el|en|n[oa])|(?:prenotazione|soggiorno) (?:presso|al)|(?:reservering|boeking) bij) ?(.{3,90})/i;
