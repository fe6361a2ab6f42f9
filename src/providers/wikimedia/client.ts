// One client for Wikipedia, Wikidata and Commons, because they share a rate limit:
// https://www.mediawiki.org/wiki/Wikimedia_APIs/Rate_limits
import type * as z from "zod";
import { Refusal } from "../../trip/message.ts";
import {
  backOffMs,
  bodyOf,
  type ProviderOptions,
  ServiceClient,
  serviceFailure,
  userAgent,
} from "../service-client.ts";
import { WIKIMEDIA_URL } from "../settings.ts";

const NAME = "Wikimedia";
const PER_MINUTE = { anonymous: 10, withContact: 200 };
/** Background requests leave this much of the quota for a person who is waiting. */
const RESERVE = 2;
const PICTURE_ORIGINS = ["https://upload.wikimedia.org", "https://thumb.wikimedia.org"];
const MAX_PICTURE_BYTES = 1_000_000;
const MAX_REDIRECTS = 3;
const DEFAULTS = { timeoutMs: 10_000, cacheMs: 30 * 24 * 3600_000 };

/** A host, such as `en.wikipedia.org`. */
export type WikiSite = `${string}.wikipedia.org` | "www.wikidata.org" | "commons.wikimedia.org";

/** The API reports its errors with status 200. */
const withoutError = (json: unknown): object | undefined =>
  typeof json === "object" && json !== null && !("error" in json) ? json : undefined;

export class Wikimedia {
  /** How long answers may be reused. */
  readonly cacheMs: number;
  readonly #address: string;
  readonly #options: ProviderOptions & typeof DEFAULTS;
  readonly #client: ServiceClient<object>;
  #lastRequest: Promise<unknown> = Promise.resolve();
  #picturesResumeAt = 0;

  constructor(address: string, options: ProviderOptions = {}) {
    const usual = options.contact ? PER_MINUTE.withContact : PER_MINUTE.anonymous;
    const perMinute = options.perSecond ? Math.floor(options.perSecond * 60) : usual;
    this.#address = address;
    this.#options = { ...DEFAULTS, capacity: 100, maxBytes: 8 * 1024 * 1024, perMinute, ...options };
    this.#client = new ServiceClient(NAME, withoutError, this.#options);
    this.cacheMs = this.#options.cacheMs;
  }

  /** Calls a site's Action API for a person who is waiting. Replies are cached in memory. */
  query<T>(site: WikiSite, params: Record<string, string>, reply: z.ZodType<T>): Promise<T> {
    return this.#inTurn(reply, () => this.#client.get(this.#urlOf(site, params)));
  }

  /** Like `query`, but not cached, and refused as busy unless `backgroundWaitMs` is 0. */
  queryInBackground<T>(site: WikiSite, params: Record<string, string>, reply: z.ZodType<T>): Promise<T> {
    return this.#inTurn(reply, async () => {
      if (this.backgroundWaitMs() > 0) throw serviceFailure("error.service-busy", NAME);
      return await this.#client.getUncached(this.#urlOf(site, params));
    });
  }

  backgroundWaitMs(): number {
    return this.#client.waitMs(RESERVE);
  }

  /** Downloads a file. The URL, and each one that it redirects to, must be on the service's own picture hosts. */
  async download(url: string): Promise<Uint8Array> {
    const { timeoutMs, contact, now = Date.now } = this.#options;
    if (now() < this.#picturesResumeAt) throw serviceFailure("error.service-busy", NAME);
    const origins = this.#address === WIKIMEDIA_URL ? PICTURE_ORIGINS : [new URL(this.#address).origin];
    const headers = { "user-agent": userAgent(contact), accept: "image/jpeg, image/png, image/webp" };
    const signal = AbortSignal.timeout(Math.round(timeoutMs));
    try {
      let target = new URL(url);
      for (let hops = 0; hops <= MAX_REDIRECTS && origins.includes(target.origin); hops++) {
        const response = await fetch(target, { headers, signal, redirect: "manual" });
        const body = await bodyOf(response, MAX_PICTURE_BYTES);
        if (response.ok && body) return new Uint8Array(await body.arrayBuffer());
        if (response.ok) break;
        this.#picturesResumeAt = Math.max(this.#picturesResumeAt, now() + backOffMs(response, now()));
        const location = response.headers.get("location");
        if (!location || response.status >= 400) throw serviceFailure("error.service-refused", NAME);
        target = new URL(location, target);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : serviceFailure("error.service-silent", NAME);
    }
    throw serviceFailure("error.service-nonsense", NAME);
  }

  /** Another address stands in for every site, and is told which one in `wiki`. */
  #urlOf(site: WikiSite, params: Record<string, string>): string {
    const query = new URLSearchParams({ action: "query", format: "json", formatversion: "2", ...params });
    if (this.#address === WIKIMEDIA_URL) return `https://${site}/w/api.php?${query}`;
    return `${this.#address}/w/api.php?${query}&wiki=${site}`;
  }

  /** Sends one request at a time, as Wikimedia asks of API clients. */
  async #inTurn<T>(reply: z.ZodType<T>, send: () => Promise<object>): Promise<T> {
    const request = this.#lastRequest.then(send);
    this.#lastRequest = request.catch(() => undefined);
    const parsed = reply.safeParse(await request);
    if (!parsed.success) throw serviceFailure("error.service-nonsense", NAME);
    return parsed.data;
  }
}
