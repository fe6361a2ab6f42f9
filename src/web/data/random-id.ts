const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** An id of 80 random bits, for a record or a request. `crypto.randomUUID` is absent on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
