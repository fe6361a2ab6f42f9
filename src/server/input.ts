import type * as z from "zod";
import { checkElements } from "../formats/input/limits.ts";
import { measureJson } from "../trip/json-size.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";
import { problemsOf } from "../trip/records/validate.ts";

const MIB = 1024 * 1024;
/** A document at the limit doubles at worst when it is quoted as a JSON string. */
const BODY_BYTES = 2 * LIMITS.bytes + MIB;
/** What is read from someone who need not be signed in. */
export const STRANGER_BYTES = MIB;

/** A request that is not even in the right form, as opposed to one that asks for what cannot be done. */
export class Malformed extends Refusal {}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Malformed(message("error.bad-request"), problemsOf(result.error));
}

/** The whole body. One over the limit is refused as soon as that is known. */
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

/** The media type is insisted on, because a page of another site cannot send it without asking first. */
export async function readJson(request: Request, limit = BODY_BYTES): Promise<unknown> {
  const notJson = (): Malformed => new Malformed(message("error.body-not-json"));
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) throw notJson();
  try {
    const text = await readText(request, limit);
    checkElements("json", measureJson(text).values);
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof Refusal ? error : notJson();
  }
}
