/** A browser's push subscription. Untrusted input. */
export interface PushTarget {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

export interface PushMessage {
  text: string;
  /** Time to live: how long the push service holds it for an offline device. */
  seconds: number;
  urgent: boolean;
}

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** `later`: not delivered, so retry. `unknown`: may have been delivered. `gone`: the subscription is dead. */
export type PushOutcome = "sent" | "later" | "unknown" | "gone";

/** Supplied by the entry point, because blocking private networks depends on the platform. */
export interface Push {
  newKeys(): VapidKeys;
  allows(endpoint: string): boolean;
  /** Never rejects. */
  send(target: PushTarget, message: PushMessage, keys: VapidKeys): Promise<PushOutcome>;
}
