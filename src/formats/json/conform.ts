// Reads a value as a format's zod schema describes it, but forgivingly and to the end. The schemas stay plain, so that
// they can be published as JSON Schema; every allowance for how people and agents really write is made here, once.
import * as z from "zod";
import { isUuid } from "../../trip/ids.ts";
import { isObject, own } from "../../trip/json.ts";
import { type Message, message } from "../../trip/message.ts";
import type { Problems } from "../../trip/problems.ts";
import { pathOf } from "../../trip/records/validate.ts";
import { formatClock, isDate, parseClock } from "../../trip/time/dates.ts";
import { isZone, parseInstant } from "../../trip/time/zone.ts";

interface TextFormat {
  problem: string;
  example?: string;
  /** The normalised spelling, if the text is valid. */
  read: (text: string) => string | undefined;
}

const textFormats = new WeakMap<z.ZodType, TextFormat>();

function formatted(meta: z.GlobalMeta, problem: string, read: TextFormat["read"], example?: string): z.ZodString {
  const schema = z.string().meta(meta);
  textFormats.set(schema, { problem, read, example });
  return schema;
}

function readDate(text: string): string | undefined {
  const [, year, month = "", day = ""] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]00:00(?::00(?:\.0+)?)?Z?)?$/.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDate(date) ? date : undefined;
}

/** String formats. With `.optional()`, an empty string counts as absent. */
export const dateText = formatted({ format: "date" }, "problem.date", readDate, "2027-04-06");
export const zoneText = formatted(
  { description: "An IANA time zone" },
  "problem.zone",
  (t) => (isZone(t) ? t : undefined),
  "Asia/Tokyo",
);
export const uuidText = formatted({ format: "uuid" }, "problem.uuid", (t) => (isUuid(t) ? t : undefined));
export const clockText = formatted({ description: "A time of day, such as 14:00" }, "problem.clock", (text) => {
  const minutes = parseClock(text);
  return minutes === undefined ? undefined : formatClock(minutes);
});
/** An ISO 8601 timestamp. It may lack an offset: read it with `parseInstant` and the zone that it belongs to. */
export const timestampText = formatted(
  { format: "date-time" },
  "problem.timestamp",
  (text) => (parseInstant(text, "UTC") === undefined ? undefined : text),
  "2027-04-06T14:00:00+09:00",
);

const loosely = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, "");

/** The option that a word names, whatever its letter case and spacing. */
export function optionFor<T>(options: readonly T[], word: unknown): T | undefined {
  return options.find((option) => option === word) ?? options.find((o) => loosely(String(o)) === loosely(String(word)));
}

/** A short form of a value, to quote in a problem. */
export function quote(value: unknown): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

/** A placeholder for an invalid value, so that reading can go on to find further problems. It is never stored. */
function placeholderFor(schema: z.ZodType): unknown {
  if (schema instanceof z.ZodOptional) return undefined;
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return [];
  if (schema instanceof z.ZodObject) {
    const required = Object.entries<z.ZodType>(schema.shape).filter(([, field]) => !(field instanceof z.ZodOptional));
    return Object.fromEntries(required.map(([key, field]) => [key, placeholderFor(field)]));
  }
  if (schema instanceof z.ZodUnion) return placeholderFor(schema.options[0] as z.ZodType);
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodRecord) return {};
  if (schema instanceof z.ZodNumber) return 0;
  return schema instanceof z.ZodBoolean ? false : "";
}

/**
 * The value in the schema's shape. `null` is absent, a number or boolean may be a string, and an enum may be in any
 * case. Unknown keys are left out, and are a problem only for a strict object. Where a value is wrong, the problem is
 * recorded and a blank stands in: call `problems.throwIfAny()` before trusting the result.
 */
export function conform<S extends z.ZodType>(schema: S, value: unknown, path: string, problems: Problems): z.infer<S> {
  const result = read(schema, value, path, problems);
  return (result === WRONG ? placeholderFor(schema) : result) as z.infer<S>;
}

const WRONG = Symbol("wrong");

/** Describes the expected value, for an error message. */
function expectationOf(schema: z.ZodType): Message {
  const example = textFormats.get(schema)?.example;
  if (example) return message("type.such-as", { example });
  if (schema instanceof z.ZodEnum) return message("type.one-of", { options: schema.options.map(String) });
  if (schema instanceof z.ZodObject) return message("type.object-with", { keys: Object.keys(schema.shape) });
  return message(`type.${schema.def.type}`);
}

/** Whether an optional value counts as absent. Writers often use `""`, `[]` or `{}` for that. */
function isAbsent(schema: z.ZodType, value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (typeof value === "string") {
    return value.trim() === "" && (schema.def.type !== "string" || textFormats.has(schema));
  }
  if (typeof value !== "object" || Object.keys(value).length > 0) return false;
  if (schema instanceof z.ZodObject) return !schema.safeParse(value).success;
  return schema.def.type === (Array.isArray(value) ? "record" : "array");
}

function schemaTypesOf(value: unknown): string[] {
  if (Array.isArray(value)) return ["array", "tuple"];
  return isObject(value) ? ["object", "record"] : [typeof value];
}

function read(schema: z.ZodType, value: unknown, path: string, problems: Problems): unknown {
  const { type } = schema.def;
  const wrong = (code: string, params = {}): typeof WRONG => {
    problems.add(path, code, { value: quote(value), ...params });
    return WRONG;
  };
  const mistyped = (): typeof WRONG => wrong("problem.type", { expected: expectationOf(schema) });

  if (type === "optional") {
    const inner = (schema as z.ZodOptional<z.ZodType>).unwrap();
    if (inner.def.type === "unknown") return value;
    return isAbsent(inner, value) ? undefined : read(inner, value, path, problems);
  }
  if (type === "unknown") return value;
  if (value === undefined || value === null) return wrong("problem.missing", { expected: expectationOf(schema) });

  switch (type) {
    case "string": {
      if (typeof value !== "string" && typeof value !== "number") return mistyped();
      const format = textFormats.get(schema);
      if (format) return format.read(String(value).trim()) ?? wrong(format.problem);
      const { minLength, maxLength } = schema as z.ZodString;
      if (minLength && String(value).trim() === "") return wrong("problem.blank");
      return maxLength && String(value).length > maxLength
        ? wrong("problem.too-long", { limit: maxLength })
        : String(value);
    }
    case "number": {
      const number =
        typeof value === "string" && /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(value) ? +value : value;
      if (typeof number !== "number" || !Number.isFinite(number)) return mistyped();
      const { minValue, maxValue, isInt } = schema as z.ZodNumber;
      if (isInt && !Number.isInteger(number)) return wrong("problem.not-whole");
      if (minValue !== null && number < minValue) return wrong("problem.too-small", { limit: minValue });
      return maxValue !== null && number > maxValue ? wrong("problem.too-big", { limit: maxValue }) : number || 0;
    }
    case "boolean":
      return (typeof value === "object" ? undefined : optionFor([true, false], value)) ?? mistyped();
    case "enum":
    case "literal": {
      const options = schema instanceof z.ZodEnum ? schema.options : [...(schema as z.ZodLiteral).values];
      const option = typeof value === "object" ? undefined : optionFor(options, value);
      return option ?? wrong("problem.option", { options: options.map(String) });
    }
    case "union": {
      const options = (schema as z.ZodUnion<z.ZodType[]>).options;
      const given = schemaTypesOf(value);
      return read(
        options.find(({ def }) => given.includes(def.type)) ?? (options[0] as z.ZodType),
        value,
        path,
        problems,
      );
    }
    case "array": {
      const { element } = schema as z.ZodArray<z.ZodType>;
      // A list of one line of text is often written as just the line.
      const items = typeof value === "string" && element.def.type === "string" ? [value] : value;
      return Array.isArray(items)
        ? items.map((item, i) => conform(element, item, `${path}[${i}]`, problems))
        : mistyped();
    }
    case "tuple": {
      const { items } = (schema as z.ZodTuple<z.ZodType[]>).def;
      if (!Array.isArray(value) || value.length !== items.length) return mistyped();
      return items.map((item, i) => conform(item, value[i], `${path}[${i}]`, problems));
    }
    case "record": {
      if (!isObject(value)) return mistyped();
      const { valueType } = schema as z.ZodRecord<z.ZodString, z.ZodType>;
      const given = Object.entries(value).filter(([, item]) => item !== null);
      return Object.fromEntries(
        given.map(([key, item]) => [key, conform(valueType, item, pathOf(path, [key]), problems)]),
      );
    }
    case "object":
      return isObject(value) ? readObject(schema as z.ZodObject, value, path, problems) : mistyped();
    default:
      throw new Error(`conform cannot read a schema of type ${type}`);
  }
}

function readObject(schema: z.ZodObject, value: Record<string, unknown>, path: string, problems: Problems): unknown {
  const shape: Record<string, z.ZodType> = schema.shape;
  const result: Record<string, unknown> = {};
  for (const key in shape) {
    const field = conform(shape[key] as z.ZodType, own(value, key), path ? `${path}.${key}` : key, problems);
    if (field !== undefined) result[key] = field;
  }
  if (schema.def.catchall instanceof z.ZodNever) {
    for (const key of Object.keys(value).filter((key) => !Object.hasOwn(shape, key) && value[key] !== null)) {
      problems.add(pathOf(path, [key]), "problem.unknown-key", { key, options: Object.keys(shape) });
    }
  }
  return result;
}
