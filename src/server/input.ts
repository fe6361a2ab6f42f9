import type * as z from "zod";
import { checkElements } from "../formats/input/limits.ts";
import { measureJson } from "../trip/json-size.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";
import { problemsOf } from "../trip/records/validate.ts";

const MIB = 1024 * 1024;
/** A document at the limit doubles at worst when it is quoted as a JSON string. */
const BODY_BYTES = 2 * LIMITS.bytes + MIB;
/** The body limit of routes that need no sign-in. */
export const ANONYMOUS_BODY_BYTES = MIB;

/** A syntactically invalid request: status 400 instead of 422. */
export class MalformedRequest extends Refusal {}

export function parseRequest<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new MalformedRequest(message("error.bad-request"), problemsOf(result.error));
}

/** Reads the body, and stops as soon as it exceeds `limit`. */
export async function readBytes(request: Request, limit: number, tooLarge: () => Refusal): Promise<Uint8Array> {
  const length = request.headers.get("content-length");
  if (Number(length) > limit) throw tooLarge();
  if (length !== null) return new Uint8Array(await request.arrayBuffer());
  const reader = request.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > limit) throw tooLarge();
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function readText(request: Request, limit: number): Promise<string> {
  const tooLarge = (): Refusal =>
    new Refusal(message("error.too-large", { limit: Math.min(limit, LIMITS.bytes) / MIB }), [], "too-large");
  return new TextDecoder("utf-8", { fatal: true }).decode(await readBytes(request, limit, tooLarge));
}

/** Requires `application/json`, which a cross-site page cannot send without a CORS preflight. */
export async function readJson(request: Request, limit = BODY_BYTES): Promise<unknown> {
  const notJson = (): MalformedRequest => new MalformedRequest(message("error.body-not-json"));
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) throw notJson();
  try {
    const text = await readText(request, limit);
    checkElements("json", measureJson(text).values);
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof Refusal ? error : notJson();
  }
}
