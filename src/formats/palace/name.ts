export const NAME = "palace";
/** The inbox document for the changes from a live folder that wait for review. */
export const HELD = "palace-held";
