import type * as z from "zod";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";
import { problemsOf } from "../trip/shapes.ts";

const MIB = 1024 * 1024;
/** A document at the limit doubles at worst when it is quoted as a JSON string. */
const BODY_BYTES = 2 * LIMITS.bytes + MIB;

/** A request that is not even in the right form, as opposed to one that asks for what cannot be done. */
export class Malformed extends Refusal {}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Malformed(message("error.bad-request"), problemsOf(result.error));
}

function checkSize(bytes: number): void {
  if (bytes > BODY_BYTES) throw new Refusal(message("error.too-large", { limit: LIMITS.bytes / MIB }), [], "too-large");
}

async function readText(request: Request): Promise<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const length = request.headers.get("content-length");
  if (length !== null) {
    checkSize(Number(length));
    return decoder.decode(await request.arrayBuffer());
  }
  const reader = request.body?.getReader();
  let [text, bytes] = ["", 0];
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    checkSize(bytes);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** The media type is insisted on, because a page of another site cannot send it without asking first. */
export async function readJson(request: Request): Promise<unknown> {
  const notJson = (): Malformed => new Malformed(message("error.body-not-json"));
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) throw notJson();
  try {
    return JSON.parse(await readText(request));
  } catch (error) {
    throw error instanceof Refusal ? error : notJson();
  }
}
