// A request for changes that a person copies to a chat.

/** In characters. */
export const LONGEST_REQUEST = 100_000;

export interface ChatRequestInput {
  request: string;
  /** The dates or ids of the days to give in full. By default, those that the request mentions. */
  days?: string[];
}

/** The message's first words. */
export const OPENING = "Please help me change my trip";
