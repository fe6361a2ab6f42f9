import { parse, v5 } from "uuid";

const NAMESPACE = parse("6d0b0c5e-6f0b-4c57-9d0e-77656e64626b");
const encoder = new TextEncoder();
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** A deterministic upper-case UUID, so that repeating an action or an import makes the same record. */
export function derivedId(...parts: unknown[]): string {
  return v5(encoder.encode(JSON.stringify(parts)), NAMESPACE).toUpperCase();
}
