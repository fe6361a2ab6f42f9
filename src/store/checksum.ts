import { createHash } from "node:crypto";

/** The first 128 bits of the SHA-256 of some values, in hexadecimal. */
export function checksumOf(...values: (string | number | null)[]): string {
  const hash = createHash("sha256");
  for (const value of values) hash.update(`${value}\0`);
  return hash.digest("hex").slice(0, 32);
}
