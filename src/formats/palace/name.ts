export const NAME = "palace";
/** The document that stands in the inbox for what a live folder has held back. */
export const HELD = "palace-held";
