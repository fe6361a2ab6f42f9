// Explains why a call to a model failed. The provider's own text is only matched, never shown or logged, because it
// can quote the key.
import { APICallError, RetryError } from "ai";
import { message, Refusal } from "../trip/message.ts";

type Cause =
  | "key"
  | "credit"
  | "busy"
  | "no-tools"
  | "unknown-model"
  | "too-long"
  | "address"
  | "unreachable"
  | "timeout"
  | "broken-reply"
  | "provider-error";

/** Providers give these under various statuses, or in the middle of a stream. The first match wins. */
const CAUSES_BY_TEXT: [Cause, RegExp][] = [
  ["key", /API_KEY_INVALID|API key (not valid|expired)|invalid_api_key|authentication_error/i],
  ["credit", /insufficient_quota|credit balance|insufficient (credits|balance)/i],
  ["busy", /rate_limit|overloaded|RESOURCE_EXHAUSTED/i],
  [
    "no-tools",
    /support (tool|function)|(tools?|function).{0,30}(not (supported|enabled)|unsupported)|--jinja|enable-auto-tool-choice/i,
  ],
  ["too-long", /context.(length|window|size)|prompt is too long|exceeds the maximum number of tokens/i],
  ["unknown-model", /model_not_found|(invalid|unknown|not a valid) model|"model: |model.{0,200}(not found|not exist)/i],
];

function causeOfStatus(status: number): Cause {
  if (status < 300) return "broken-reply";
  if (status < 400 || status === 404 || status === 405) return "address";
  if (status === 401 || status === 403) return "key";
  if (status === 402) return "credit";
  if (status === 413) return "too-long";
  return [429, 503, 529].includes(status) ? "busy" : "provider-error";
}

function causeOfText(text: string): Cause | undefined {
  return CAUSES_BY_TEXT.find(([, pattern]) => pattern.test(text.slice(0, 4000)))?.[0];
}

/** The code is `assistant-` and the cause. */
export function modelFailure(cause: Cause, status = 0): Refusal {
  return new Refusal(message(`error.assistant-${cause}`, { status }), [], cause === "busy" ? "too-many" : "invalid");
}

export function failureOfReply(status: number, body: string): Refusal {
  return modelFailure(causeOfText(body) ?? causeOfStatus(status), status);
}

/** For anything that a model call throws, or that its stream reports. A `Refusal` is returned as it is. */
export function failureOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (RetryError.isInstance(error)) return failureOf(error.lastError);
  if (APICallError.isInstance(error)) {
    const { statusCode, responseBody = "" } = error;
    return statusCode === undefined ? modelFailure("unreachable") : failureOfReply(statusCode, responseBody);
  }
  if (error instanceof Error) return modelFailure(error.name === "TimeoutError" ? "timeout" : "broken-reply");
  return modelFailure(causeOfText(JSON.stringify(error) ?? "") ?? "broken-reply");
}
