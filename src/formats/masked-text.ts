// A file may quote a booking's number in its text and have no field for the booking. An extra top-level key lists such
// secrets, so that a trip made from the file still masks them on its page and for agents.
import type { JsonObject } from "../trip/json.ts";
import { quotedSecrets } from "../trip/privacy/former-secrets.ts";
import { infoOf } from "../trip/queries.ts";
import { info, type Secret } from "../trip/records/info.ts";
import { byId, type Plan } from "../trip/trip.ts";

/** Adds the key only if the file quotes one of the secrets, so that other files round-trip exactly. */
export function withMaskedText(file: JsonObject, secrets: readonly Secret[]): JsonObject {
  const maskedText = quotedSecrets(secrets, file);
  return maskedText.length > 0 ? { ...file, maskedText } : file;
}

/** Separates the key from the rest of a file. A value of another shape stays in the file, like any unknown key. */
export function splitMaskedText(file: JsonObject): { document: JsonObject; secrets: Secret[] } {
  const { maskedText, ...document } = file;
  const secrets = info.shape.formerSecrets.safeParse(maskedText).data ?? [];
  return { document: secrets.length > 0 ? document : file, secrets };
}

export function knowingSecrets(plan: Plan, formerSecrets: Secret[]): Plan {
  return formerSecrets.length > 0 ? { ...plan, info: byId([{ ...infoOf(plan), formerSecrets }]) } : plan;
}
