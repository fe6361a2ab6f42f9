import { message, Refusal } from "../trip/message.ts";

/** Validates the public URL setting, which must be a bare origin. */
export function publicOrigin(given: string | undefined): string | undefined {
  const text = given?.trim();
  if (!text) return undefined;
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.href !== `${url.origin}/`) throw new Refusal(message("error.public-url", { url: text }));
  return url.origin;
}
