// Apart from the request's schema, so that the browser can read it without loading zod.

export const MAX_REQUEST_CHARACTERS = 8_000;
