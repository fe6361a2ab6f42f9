// The HTTP client that all providers share, with a rate limit, a timeout and a cache.
import { version } from "../../package.json" with { type: "json" };
import { type Message, message, Refusal } from "../trip/message.ts";

/** The attribution link shown beside a provider's data. */
export interface Credit {
  label: string;
  url: string;
}

export interface ServiceClientOptions {
  timeoutMs?: number;
  /** The most replies to cache. */
  capacity?: number;
  cacheMs?: number;
  /** The rate limit. Further requests wait. */
  perSecond?: number;
  /** A quota for any 60 seconds. Further requests are refused. */
  perMinute?: number;
  /** The longest reply. */
  maxBytes?: number;
  /** Error statuses whose body is a valid answer, such as "no route". */
  answerStatuses?: readonly number[];
  /** Contact details for the User-Agent header. */
  contact?: string;
  now?: () => number;
  pause?: (ms: number) => Promise<void>;
}

export interface ProviderOptions extends ServiceClientOptions {
  /** Overrides the default attribution. */
  credit?: Credit;
}

/** Returns `undefined` for an invalid reply. */
type ReplyParser<Answer> = (json: unknown, status: number) => Answer | undefined;

const DEFAULTS: Required<ServiceClientOptions> = {
  timeoutMs: 5000,
  capacity: 500,
  cacheMs: 24 * 3600_000,
  perSecond: 5,
  perMinute: Infinity,
  maxBytes: 2 * 1024 * 1024,
  answerStatuses: [],
  contact: "",
  now: Date.now,
  pause: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

/** A request that the rate limit would delay for longer is refused. */
const LONGEST_WAIT_MS = 20_000;
/** The back-off after a 429 without `Retry-After`. */
const BACK_OFF_SECONDS = 30;
const MAX_BACK_OFF_SECONDS = 3600;
const MINUTE_MS = 60_000;

/** Undefined if the body is longer than `maxBytes`. */
export async function bodyOf(response: Response, maxBytes: number): Promise<Blob | undefined> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > maxBytes) return reader?.cancel().then(() => undefined);
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}

export function userAgent(contact = ""): string {
  return `Wendbook/${version} (self-hosted trip planner${contact && `; ${contact}`})`;
}

/** How long a response asks its client to stay away. `Retry-After` is a number of seconds or a date. */
export function backOffMs({ status, headers }: Response, now: number): number {
  const given = headers.get("retry-after");
  if (status !== 429 && !(status === 503 && given)) return 0;
  const seconds = Number(given) || (Date.parse(given ?? "") - now) / 1000;
  return 1000 * Math.min(seconds > 0 ? seconds : BACK_OFF_SECONDS, MAX_BACK_OFF_SECONDS);
}

export function serviceFailure(code: string, service: string, params: Message["params"] = {}): Refusal {
  return new Refusal(message(code, { service, ...params }), [], "unavailable");
}

/** A client for one JSON service. Every failure is an `unavailable` refusal. */
export class ServiceClient<Answer> {
  readonly #service: string;
  readonly #read: ReplyParser<Answer>;
  readonly #options: Required<ServiceClientOptions>;
  /** An LRU cache by URL, which includes requests in flight. */
  readonly #cache = new Map<string, { answer: Promise<Answer>; until: number }>();
  #backOffUntil = 0;
  #nextRequestAt = 0;
  /** When the last minute's requests were sent, oldest first. */
  #sentAt: number[] = [];

  constructor(service: string, read: ReplyParser<Answer>, options: ServiceClientOptions = {}) {
    this.#service = service;
    this.#read = read;
    this.#options = { ...DEFAULTS, ...options };
  }

  /** `cost` is the number of requests that this one counts as in the rate limit. */
  get(url: string, cost = 1): Promise<Answer> {
    const { now, cacheMs, capacity } = this.#options;
    const known = this.#cache.get(url);
    const entry =
      known && known.until > now() ? known : { answer: this.getUncached(url, cost), until: now() + cacheMs };
    this.#cache.delete(url);
    this.#cache.set(url, entry);
    for (const oldest of this.#cache.keys()) {
      if (this.#cache.size <= capacity) break;
      this.#cache.delete(oldest);
    }
    entry.answer.catch(() => {
      if (this.#cache.get(url) === entry) this.#cache.delete(url);
    });
    return entry.answer;
  }

  /** How long until a back-off ends and the quota has room for a request, with `reserve` more to spare. */
  waitMs(reserve = 0): number {
    const { now, perMinute } = this.#options;
    const blocking = this.#sentAt[this.#sentAt.length - (perMinute - reserve)] ?? -Infinity;
    return Math.max(0, this.#backOffUntil - now(), blocking + MINUTE_MS - now());
  }

  async getUncached(url: string, cost = 1): Promise<Answer> {
    const { now, pause, timeoutMs, perSecond, maxBytes, answerStatuses, contact } = this.#options;
    const failure = (code: string): Refusal => serviceFailure(code, this.#service);
    const refused = (): Refusal => {
      const minutes = Math.ceil((this.#backOffUntil - now()) / MINUTE_MS);
      return serviceFailure("error.service-refused", this.#service, minutes > 0 ? { context: "wait", minutes } : {});
    };
    const wait = Math.max(0, this.#nextRequestAt - now());
    if (wait > LONGEST_WAIT_MS) throw failure("error.service-busy");
    if (now() >= this.#backOffUntil) {
      this.#nextRequestAt = now() + wait + (1000 * cost) / perSecond;
      if (wait > 0) await pause(wait);
    }
    if (now() < this.#backOffUntil) throw refused();
    if (this.waitMs() > 0) throw failure("error.service-busy");
    this.#sentAt = [...this.#sentAt.filter((at) => at > now() - MINUTE_MS), now()];
    try {
      const response = await fetch(url, {
        headers: { "user-agent": userAgent(contact), accept: "application/json" },
        // Never follow redirects: queries must reach only the configured host.
        redirect: "manual",
        signal: AbortSignal.timeout(Math.round(timeoutMs)),
      });
      const backOff = backOffMs(response, now());
      if (backOff > 0) this.#backOffUntil = now() + backOff;
      const text = await (await bodyOf(response, maxBytes))?.text();
      if (!response.ok && !answerStatuses.includes(response.status)) throw refused();
      const answer = this.#read(JSON.parse(text ?? ""), response.status);
      if (answer === undefined) throw failure(response.ok ? "error.service-nonsense" : "error.service-refused");
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw failure(error instanceof SyntaxError ? "error.service-nonsense" : "error.service-silent");
    }
  }
}
