// The HTTP client that all providers share, with a rate limit, a timeout and a cache.
import { version } from "../../package.json" with { type: "json" };
import { message, Refusal } from "../trip/message.ts";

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
  answerStatuses: [],
  contact: "",
  now: Date.now,
  pause: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

/** A request that the rate limit would delay for longer is refused. */
const LONGEST_WAIT_MS = 20_000;
const MOST_BYTES = 2 * 1024 * 1024;
/** The back-off after a 429 without `Retry-After`. */
const BACK_OFF_SECONDS = 30;
const MAX_BACK_OFF_SECONDS = 3600;

async function textOf(response: Response): Promise<string | undefined> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > MOST_BYTES) return reader?.cancel().then(() => undefined);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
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

  constructor(service: string, read: ReplyParser<Answer>, options: ServiceClientOptions = {}) {
    this.#service = service;
    this.#read = read;
    this.#options = { ...DEFAULTS, ...options };
  }

  /** `cost` is the number of requests that this one counts as in the rate limit. */
  get(url: string, cost = 1): Promise<Answer> {
    const { now, cacheMs, capacity } = this.#options;
    const known = this.#cache.get(url);
    const entry = known && known.until > now() ? known : { answer: this.#fetch(url, cost), until: now() + cacheMs };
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

  async #fetch(url: string, cost: number): Promise<Answer> {
    const { now, pause, timeoutMs, perSecond, answerStatuses, contact } = this.#options;
    const failure = (code: string): Refusal =>
      new Refusal(message(code, { service: this.#service }), [], "unavailable");
    const wait = Math.max(0, this.#nextRequestAt - now());
    if (wait > LONGEST_WAIT_MS) throw failure("error.service-busy");
    if (now() >= this.#backOffUntil) {
      this.#nextRequestAt = now() + wait + (1000 * cost) / perSecond;
      if (wait > 0) await pause(wait);
    }
    if (now() < this.#backOffUntil) throw failure("error.service-refused");
    const agent = `Wendbook/${version} (self-hosted trip planner${contact && `; ${contact}`})`;
    try {
      const response = await fetch(url, {
        headers: { "user-agent": agent, accept: "application/json" },
        // Never follow redirects: queries must reach only the configured host.
        redirect: "manual",
        signal: AbortSignal.timeout(Math.round(timeoutMs)),
      });
      if (response.status === 429) {
        const seconds = Number(response.headers.get("retry-after")) || BACK_OFF_SECONDS;
        this.#backOffUntil = now() + 1000 * Math.min(seconds, MAX_BACK_OFF_SECONDS);
      }
      const text = await textOf(response);
      if (!response.ok && !answerStatuses.includes(response.status)) throw failure("error.service-refused");
      const answer = this.#read(JSON.parse(text ?? ""), response.status);
      if (answer === undefined) throw failure(response.ok ? "error.service-nonsense" : "error.service-refused");
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw failure(error instanceof SyntaxError ? "error.service-nonsense" : "error.service-silent");
    }
  }
}
