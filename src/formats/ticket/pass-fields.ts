// Opens an Apple Wallet pass: a zip with `pass.json`, and a `pass.strings` for each language that it is translated into.
import { isObject, type Json, type JsonObject } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import { openText } from "../input/open.ts";
import { unpack, type ZipEntry } from "../input/zip.ts";
import { parseJson } from "../json/parse.ts";

const STYLES = ["boardingPass", "eventTicket", "generic", "coupon", "storeCard"] as const;
const GROUPS = ["primary", "header", "secondary", "auxiliary", "back"] as const;

export interface PassField {
  group: (typeof GROUPS)[number];
  label: string;
  value: string;
  /** Its key and label as lower-case words. The key is usually English, whatever the label's language. */
  words: string;
}

export interface Pass {
  style: (typeof STYLES)[number];
  /** Such as `PKTransitTypeAir`. */
  transitType: string;
  organization: string;
  description: string;
  /** When the phone should offer the pass, which may be before the journey or event starts. */
  relevantDate: string;
  barcodes: string[];
  fields: PassField[];
  location: JsonObject;
  /** Apple's machine-readable tags, from the pass and all its fields. */
  semantics: JsonObject;
}

const objectsIn = (value: Json | undefined): JsonObject[] =>
  [value].flat().filter((one): one is JsonObject => isObject(one));

const TRANSLATION = /^[ \t]*"((?:[^"\\\n]|\\.)*)"\s*=\s*"((?:[^"\\]|\\.){0,5000})"/gm;

export async function openPass(bytes: Uint8Array, entries: readonly ZipEntry[]): Promise<Pass> {
  const main = entries.find(({ path }) => /(^|\/)pass\.json$/i.test(path));
  const languages = entries.filter(({ path }) => path.endsWith(".lproj/pass.strings"));
  const language = languages.find(({ path }) => /(^|\/)en\b/.test(path)) ?? languages[0];
  const wanted = [main, language];
  const files = unpack(
    bytes,
    wanted.filter((entry) => entry !== undefined),
  );
  const [source = "", strings = ""] = await Promise.all(
    wanted.map(async (entry) => (await openText(files.get(entry?.path ?? "") ?? new Uint8Array())).text),
  );
  const [json = {}] = objectsIn(source.trim() ? parseJson(source) : null);
  const style = STYLES.find((name) => isObject(json[name]));
  if (!style) throw new Refusal(message("error.broken-pass"));

  const translations = new Map(
    [...strings.matchAll(TRANSLATION)].map(([, key, text = ""]) => [
      key,
      text.replaceAll("\\n", " ").replaceAll("\\", ""),
    ]),
  );
  const textOf = (value: Json | undefined): string => {
    const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
    return (translations.get(text) ?? text).replace(/\s+/g, " ").trim();
  };
  const [layout = {}] = objectsIn(json[style]);
  const grouped = GROUPS.flatMap((group) => objectsIn(layout[`${group}Fields`]).map((field) => ({ group, field })));
  const fields = grouped.map(({ group, field }): PassField => {
    const label = textOf(field.label);
    const words = `${textOf(field.key).replace(/([a-z])([A-Z])/g, "$1 $2")} ${label}`
      .toLowerCase()
      .replace(/[-_]/g, " ");
    // Such a time is shown as it is written, whatever its offset.
    const value = field.ignoresTimeZone
      ? textOf(field.value).replace(/(?<=:\d\d)(?:Z|[+-]\d\d:\d\d)$/, "")
      : textOf(field.value);
    return { group, label, value, words: words.slice(0, 200) };
  });
  const [relevant = {}] = objectsIn(json.relevantDates);
  const tags = [json, ...grouped.map(({ field }) => field)].flatMap(({ semantics }) => objectsIn(semantics));
  return {
    style,
    transitType: textOf(layout.transitType),
    organization: textOf(json.organizationName),
    description: textOf(json.description),
    relevantDate: textOf(json.relevantDate ?? relevant.date ?? relevant.startDate),
    barcodes: [...objectsIn(json.barcodes), ...objectsIn(json.barcode)].map(({ message }) => String(message)),
    fields: fields.filter(({ value }) => value),
    location: objectsIn(json.locations)[0] ?? {},
    semantics: Object.fromEntries(tags.flatMap((one) => Object.entries(one))),
  };
}
