import { describeRefusal } from "../api/errors.ts";
import type { ErrorReply } from "../api/wire.ts";
import type { Language } from "../messages/catalogue.ts";
import { type Words, wordsFor } from "../messages/words.ts";
import { DecisionNeeded } from "../service/refusals.ts";
import { message, Refusal, type RefusalKind } from "../trip/message.ts";
import { languageOf } from "./headers.ts";
import { MalformedRequest } from "./input.ts";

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

function statusOf(refusal: Refusal | undefined): number {
  if (!refusal) return 500;
  return refusal instanceof MalformedRequest ? 400 : STATUSES[refusal.kind];
}

const loaded: Partial<Record<Language, Promise<Words>>> = {};

/** The translations for a request's `Accept-Language`. */
export function wordsOf(request: Request): Promise<Words> {
  const language = languageOf(request);
  loaded[language] ??= wordsFor(language);
  return loaded[language];
}

/** Converts an error to a translated reply. Unexpected errors and a refusal's `cause` are logged, never sent. */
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
    ...(error instanceof DecisionNeeded && error.choices),
  };

  const headers = { "content-type": "application/json", "content-language": words.language };
  return new Response(JSON.stringify(reply), { status: statusOf(refusal), headers });
}
