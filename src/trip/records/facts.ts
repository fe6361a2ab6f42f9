// Formats the free-form details of a place or a forecast, which have arbitrary names and JSON values.
import { isObject, type Json } from "../json.ts";

export interface Fact {
  name: string;
  value: Json;
}

/** `windSpeed` and `wind_speed` read as `Wind speed`. */
export function factName(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_, a, b) => `${a} ${b.toLowerCase()}`).replaceAll("_", " ");
  return words.replace(/([a-z])([A-Z])$/, "$1 $2").replace(/^[a-z]/, (first) => first.toUpperCase());
}

export function factText(value: Json, words: { yes: string; no: string }): string {
  if (Array.isArray(value)) return value.map((one) => factText(one, words)).join(", ");
  if (isObject(value)) {
    return Object.entries(value)
      .map(([name, one]) => `${factName(name)}: ${factText(one, words)}`)
      .join(", ");
  }
  return typeof value === "boolean" ? words[value ? "yes" : "no"] : String(value ?? "");
}
