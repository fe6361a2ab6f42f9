/** Only this many characters are searched for a number. */
const LONGEST = 200;
const KEYPAD = "22233344455566677778889999";
/** Digits and their punctuation, which may end in a word in capitals: `1-800-FLOWERS`. */
const NUMBER = /[*#+(]{0,2} ?\d[\d ().‐–-]*(?:(?<=-)[A-Z][A-Z\d-]*\b)?/;

/** The `tel:` link for a field that is known to hold a phone number. Of several, or one with remarks, it takes the first. */
export function dialLink(written: string | undefined): string | undefined {
  const text = (written ?? "")
    .slice(0, LONGEST)
    .normalize("NFKC")
    .replace(/\([^)]*\p{L}[^)]*\)/gu, "");
  const [found = ""] = NUMBER.exec(text) ?? [];
  // In `+44 (0)20…` the zero is dialled only from within the country.
  const keys = (found.includes("+") ? found.replace("(0)", "") : found)
    .replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 65))
    .replace(/[^\d+*#]/g, "");
  return /\d\d/.test(keys) ? `tel:${keys.replace("#", "%23")}` : undefined;
}

const SCHEMES = new Set(["http:", "https:", "mailto:", "tel:"]);
/** `example.org/menu`, as people write an address. A port is not taken for a scheme. */
const BARE_HOST = /^[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}(?::\d+)?(?:[/?#]|$)/u;
const EMAIL = /^[^\s@:/?&#]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+$/u;
const PHONE = /^\(?\+?[\d\s().\-‐–]{3,30}$/;

/**
 * The `href` for a web address, email address or phone number that a person, a file or an agent wrote. It is always
 * http, https, mailto or tel. For anything else there is none, and the text is to be shown as text.
 */
export function safeLink(written: string | undefined): string | undefined {
  const text = written?.trim() ?? "";
  if (PHONE.test(text)) return /(\d\D*){3}/.test(text) ? dialLink(text) : undefined;
  let address = text;
  if (EMAIL.test(text)) address = `mailto:${text}`;
  else if (BARE_HOST.test(text)) address = `https://${text}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, href, pathname } = new URL(address);
  return SCHEMES.has(protocol) && pathname !== "" ? href : undefined;
}
