import { describeRefusal } from "../api/errors.ts";
import type { ErrorReply } from "../api/wire.ts";
import type { Language } from "../messages/catalogue.ts";
import { type Words, wordsFor } from "../messages/words.ts";
import { Undecided } from "../service/refusals.ts";
import { message, Refusal, type RefusalKind } from "../trip/message.ts";
import { languageOf } from "./headers.ts";
import { Malformed } from "./input.ts";

const STATUSES: Record<RefusalKind, number> = {
  invalid: 422,
  missing: 404,
  conflict: 409,
  "signed-out": 401,
  forbidden: 403,
  "too-many": 429,
  "too-large": 413,
  unavailable: 503,
};

const loaded: Partial<Record<Language, Promise<Words>>> = {};

/** The words of the language that a request asks for. */
export function wordsOf(request: Request): Promise<Words> {
  const language = languageOf(request);
  loaded[language] ??= wordsFor(language);
  return loaded[language];
}

/** Anything thrown, as a reply in the request's language. A fault, and the cause behind a refusal, are logged and never shown. */
export async function errorResponse(
  error: unknown,
  request: Request,
  log: (error: unknown) => void,
): Promise<Response> {
  const words = await wordsOf(request);
  const refusal = error instanceof Refusal ? error : undefined;
  if (!refusal || refusal.cause) log(error);
  const reply: ErrorReply = {
    error: describeRefusal(words, refusal ?? new Refusal(message("error.internal"))),
    ...(error instanceof Undecided && error.choices),
  };
  const status = error instanceof Malformed ? 400 : refusal ? STATUSES[refusal.kind] : 500;
  const headers = { "content-type": "application/json", "content-language": words.language };
  return new Response(JSON.stringify(reply), { status, headers });
}
