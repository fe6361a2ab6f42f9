/** Normalises text for comparison: lower case, no accents, no full-width forms. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/** Lower-cases text and narrows full-width forms without changing its length, so that offsets still match the original. */
export function narrow(text: string): string {
  return text
    .replace(/[！-～]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0))
    .replace(/[A-ZÀ-ÞА-Я]/g, (char) => char.toLowerCase())
    .replace(/\s/g, " ");
}

/** Empty, or a filler such as a dash or `n/a`. */
export const isBlank = (cell: string): boolean => /^(?:[\s\-‐–—―−－ー/?？]*|n\/a|#n\/a)$/i.test(cell);

/** A ditto mark, which repeats the cell above. */
export const isDitto = (cell: string): boolean => /^(?:["〃″↑]|同上|ditto|idem)$/i.test(cell);

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|totale?s|totaux|sous-total|sum|suma|summe|gesamt(?:summe|kosten)?|insgesamt|[合總总小][計计]|總共|总共|[總总][費费]用|합계|총계|소계|총합)(?: (?:balance|spent|expenses|costs?|budget|distance|km|miles|general))?\s*(?:\(.*\))?\s*(?::.*|[^\p{L}]*)$/u;

export const isTotal = (cell: string): boolean => cell.length < 40 && TOTAL.test(plain(cell));

const YES =
  /^(?:y|yes|true|x|v|1|ok|done|booked|confirmed|reserved|paid|ja|wahr|gebucht|oui|vrai|reservee?|si|reservad[oa]|[✓✔✅☑○◯]\ufe0f?|是|已(?:[預预]?[訂订]|[預预][約约]|確認|确认|付款)\S?|はい|(?:予約)?済み?|예|(?:예약 ?)?완료)$/u;

export const isYes = (cell: string): boolean => YES.test(plain(cell));

export const isAllDay = (cell: string): boolean =>
  /^(?:(?:all|full)[ -]day|全天|整天|全日|終日|종일|하루 ?종일|ganztagig|ganztags|toute la journee|todo el dia)$/.test(
    plain(cell),
  );
