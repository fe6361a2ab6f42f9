import * as z from "zod";

const endpoint = z.string().max(2000).describe("The address that the browser's push service gave");

function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

export const pushKeyReply = z.object({
  key: z.string().nullable().describe("The server's public VAPID key, or null where push is switched off"),
});
export type PushKeyReply = z.infer<typeof pushKeyReply>;

export const subscribeRequest = z.object({
  endpoint,
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
  locale: z.string().max(100).refine(isLocale).describe("The language and the clock that reminders are written in"),
});

export const unsubscribeRequest = z.strictObject({ endpoint });

/** The payload of a push message, which the service worker displays. */
export interface PushNotice {
  title: string;
  body: string;
  /** A notification replaces another with the same tag. */
  tag: string;
  url: string;
  urgent: boolean;
}
