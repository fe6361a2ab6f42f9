// Detects private text in fields that are otherwise public.

const SIGNS = [
  /\p{Sc}|@|\d{3}|\d[\s.-]\d\d[\s.-]\d/u,
  /\d\s*(円|元|塊|圓|萬|万|원|(yen|euros?|dollars?|pounds?|baht|won|kr|usd|eur|gbp|jpy|twd|ntd|chf)\b)/i,
  /\b(usd|eur|gbp|jpy|twd|ntd|chf|aud|cad)\s*\d/i,
  /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{5,}\b/i,
  /\b[A-Z]{6}\b/,
  /\b(confirmation|conf|pnr|ref|reference|code|pin|password|phone|tel|contact|paid|deposit|price)\b|#/i,
  /編號|號碼|代號|代碼|確認碼|密碼|電話|聯絡|訂金|番号|連絡/,
];

/** Whether a reservation's note may hold a confirmation number, a contact or an amount. It errs towards yes. */
export function looksPrivate(note: string): boolean {
  const text = note.normalize("NFKC");
  return SIGNS.some((sign) => sign.test(text));
}
