/** The `keyCode` of a key handled by an input method. Safari's only sign of the Enter that confirms a word. */
const INPUT_METHOD = 229;

/** True if the key belongs to an input method, as when typing Chinese or Japanese. */
export function isComposing(event: Pick<KeyboardEvent, "isComposing" | "keyCode">): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD;
}
