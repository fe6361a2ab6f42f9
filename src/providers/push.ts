/** A browser's subscription. All of it comes from a user. */
export interface PushTarget {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

export interface PushMessage {
  text: string;
  /** How long the push service keeps it for a device that is out of reach. */
  seconds: number;
  urgent: boolean;
}

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** `later` certainly did not arrive, and may be sent again. `unknown` may have. `gone` will never be deliverable. */
export type PushOutcome = "sent" | "later" | "unknown" | "gone";

/** Web Push. The entry point supplies it, because keeping a connection off a private network depends on the platform. */
export interface Push {
  newKeys(): VapidKeys;
  allows(endpoint: string): boolean;
  /** Never rejects. */
  send(target: PushTarget, message: PushMessage, keys: VapidKeys): Promise<PushOutcome>;
}
