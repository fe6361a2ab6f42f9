import { type Language, languageFor } from "../messages/catalogue.ts";

/** The values of an `Accept-…` header with a non-zero quality, highest first. */
export function acceptedValues(request: Request, header: "accept-encoding" | "accept-language"): string[] {
  return (request.headers.get(header) ?? "")
    .split(",")
    .map((item) => {
      const [value = "", weight = "q=1"] = item.split(";").map((part) => part.trim().toLowerCase());
      return { value, weight: Number(weight.slice("q=".length)) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ value }) => value);
}

/** A `Content-Disposition` value for any file name: RFC 6266, with an ASCII fallback. */
export function contentDisposition(fileName: string): string {
  const name = fileName.replace(/[\p{Cc}\p{Cf}\p{Cs}"*/:<>?\\|]/gu, "_");
  const encoded = encodeURIComponent(name).replace(/['()]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

export function languageOf(request: Request): Language {
  return languageFor(acceptedValues(request, "accept-language"));
}

export function bearerTokenOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}
