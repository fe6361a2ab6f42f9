import { dialLink } from "./dial-link.ts";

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
