// Compares names and addresses that different sources word differently.

const LONGEST = 200;

/** Words that say what kind of place it is or what is done there, but not which place. */
const GENERIC = new Set(
  `the a an at in on of to for and de da do del di du la le el les los der die das im am bei au no na en
  hotel hostel restaurant restaurante ristorante airport aeroporto aeropuerto aeroport flughafen international intl
  station terminal central stay staying check checkin checkout into out accommodation lodging
  breakfast brunch lunch dinner table reservation booking visit tour ticket tickets`.split(/\s+/),
);
const GENERIC_CJK = /飯店|酒店|ホテル|國際|機場|空港|車站|入住|退房|住宿|[早午晚]餐|參觀/g;
/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function wordsOf(text: string): string[] {
  const plain = text.slice(0, LONGEST).normalize("NFKD").toLowerCase();
  return plain.replace(/[\u0300-\u036f'’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The words that tell a name from others, without case or accents. */
export function keyWordsOf(name = ""): string[] {
  return [...new Set(wordsOf(name.replace(GENERIC_CJK, " ")))].filter((word) => !GENERIC.has(word));
}

function hasWord(words: readonly string[], word: string): boolean {
  return word.length > 1 && UNSPACED.test(word) ? words.some((one) => one.includes(word)) : words.includes(word);
}

/** Whether `name` has key words, and `text` has all of them. */
export function isWithin(name: string | undefined, text: string | undefined): boolean {
  const [words, all] = [keyWordsOf(name), keyWordsOf(text)];
  return words.length > 0 && words.every((word) => hasWord(all, word));
}

/** Such as "Avenida Palace" and "Hotel Avenida Palace Lisboa". */
export function areSimilarNames(a: string | undefined, b: string | undefined): boolean {
  return isWithin(a, b) || isWithin(b, a);
}

export function shareWord(a: string | undefined, b: string | undefined): boolean {
  const [ours, theirs] = [keyWordsOf(a), keyWordsOf(b)];
  return ours.some((word) => hasWord(theirs, word)) || theirs.some((word) => hasWord(ours, word));
}

/** Whether one address has the other's street and number. Abbreviations, postcodes and the country may differ. */
export function areSimilarAddresses(a: string, b: string): boolean {
  const hasStreet = (address: string, other: string): boolean => {
    const [first = "", second = ""] = address.split(",");
    const street = wordsOf(/^[\d\s]*$/.test(first) || /^[\d\s]{1,5}$/.test(second) ? `${first} ${second}` : first);
    const all = wordsOf(other);
    const telling = street.filter((word) => word.length > 3 || /\d/.test(word) || UNSPACED.test(word));
    return telling.length > 0 && telling.every((word) => hasWord(all, word));
  };
  return hasStreet(a, b) || hasStreet(b, a);
}
