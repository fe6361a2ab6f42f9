import { ELEMENT_LIMITS, LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";

type ElementKind = keyof typeof ELEMENT_LIMITS;

export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.bytes) return;
  throw new Refusal(message("error.too-large", { limit: LIMITS.bytes / 1024 / 1024 }), [], "too-large");
}

/** Refuses a file that has more elements of a kind than its reader may hold in memory. */
export function checkElements(kind: ElementKind, count: number): void {
  const limit = ELEMENT_LIMITS[kind];
  if (count > limit) throw new Refusal(message(`error.too-many-${kind}`, { limit }), [], "too-large");
}

/** A function to call as elements are read, which refuses the first one past the limit. */
export function elementCounter(kind: ElementKind): (more?: number) => void {
  let count = 0;
  return (more = 1) => {
    count += more;
    checkElements(kind, count);
  };
}

/** HTML mail leaves many tags unclosed, so this is far above the depth limit for JSON. */
const DEEPEST_HTML = 2_000;

export function checkHtmlDepth(depth: number): void {
  if (depth > DEEPEST_HTML) throw new Refusal(message("error.page-too-deep", { limit: DEEPEST_HTML }), [], "too-large");
}

/** Checks a text before parsing, with one element for each match of the global pattern. */
export function checkMatches(kind: ElementKind, text: string, pattern: RegExp): void {
  const count = elementCounter(kind);
  for (const _ of text.matchAll(pattern)) count();
}
