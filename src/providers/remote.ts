// How every provider asks its service: politely, briefly, and not twice for the same thing.

import { version } from "../../package.json" with { type: "json" };
import { message, Refusal } from "../trip/message.ts";
import type { Credit } from "./credit.ts";

export interface RemoteOptions {
  timeoutMs?: number;
  /** How many answers are kept, and for how long. */
  capacity?: number;
  keptMs?: number;
  /** How many requests may start in a second. The rest wait their turn. */
  perSecond?: number;
  /** The error statuses whose bodies are answers, such as that there is no route. */
  telling?: readonly number[];
  /** How the service's operator can reach this server's. */
  contact?: string;
  now?: () => number;
  pause?: (ms: number) => Promise<void>;
}

export interface ProviderOptions extends RemoteOptions {
  /** For a server whose data is owed to someone else than the usual one's. */
  credit?: Credit;
}

/** Gives nothing for a reply that makes no sense. */
type Reader<Answer> = (json: unknown, status: number) => Answer | undefined;

const USUAL: Required<RemoteOptions> = {
  timeoutMs: 5000,
  capacity: 500,
  keptMs: 24 * 3600_000,
  perSecond: 5,
  telling: [],
  contact: "",
  now: Date.now,
  pause: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

/** A request whose turn is further off than this is refused. */
const LONGEST_WAIT_MS = 20_000;
const MOST_BYTES = 2 * 1024 * 1024;
/** How long a service that says "too many requests" is left alone, unless it says. */
const REST_SECONDS = 30;
const LONGEST_REST_SECONDS = 3600;

async function textOf(response: Response): Promise<string | undefined> {
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  let [text, bytes] = ["", 0];
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > MOST_BYTES) return reader?.cancel().then(() => undefined);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** One outside service that answers GET requests in JSON. Every failure is a refusal of the kind `unavailable`. */
export class Remote<Answer> {
  readonly #service: string;
  readonly #read: Reader<Answer>;
  readonly #options: Required<RemoteOptions>;
  /** The least recently used first. An answer that is on its way is shared too. */
  readonly #kept = new Map<string, { answer: Promise<Answer>; until: number }>();
  #restsUntil = 0;
  #nextTurn = 0;

  constructor(service: string, read: Reader<Answer>, options: RemoteOptions = {}) {
    this.#service = service;
    this.#read = read;
    this.#options = { ...USUAL, ...options };
  }

  /** A request that takes several `turns` leaves the service alone for that much longer. */
  ask(url: string, turns = 1): Promise<Answer> {
    const { now, keptMs, capacity } = this.#options;
    const known = this.#kept.get(url);
    const entry = known && known.until > now() ? known : { answer: this.#fetch(url, turns), until: now() + keptMs };
    this.#kept.delete(url);
    this.#kept.set(url, entry);
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size <= capacity) break;
      this.#kept.delete(oldest);
    }
    entry.answer.catch(() => this.#kept.get(url) === entry && this.#kept.delete(url));
    return entry.answer;
  }

  async #fetch(url: string, turns: number): Promise<Answer> {
    const { now, pause, timeoutMs, perSecond, telling, contact } = this.#options;
    const failure = (code: string): Refusal =>
      new Refusal(message(code, { service: this.#service }), [], "unavailable");
    const wait = Math.max(0, this.#nextTurn - now());
    if (wait > LONGEST_WAIT_MS) throw failure("error.service-busy");
    if (now() >= this.#restsUntil) {
      this.#nextTurn = now() + wait + (1000 * turns) / perSecond;
      if (wait > 0) await pause(wait);
    }
    if (now() < this.#restsUntil) throw failure("error.service-refused");
    const agent = `Wendbook/${version} (self-hosted trip planner${contact && `; ${contact}`})`;
    try {
      const response = await fetch(url, {
        headers: { "user-agent": agent, accept: "application/json" },
        // What a person typed goes to the configured address and nowhere else.
        redirect: "manual",
        signal: AbortSignal.timeout(Math.round(timeoutMs)),
      });
      if (response.status === 429) {
        const seconds = Number(response.headers.get("retry-after")) || REST_SECONDS;
        this.#restsUntil = now() + 1000 * Math.min(seconds, LONGEST_REST_SECONDS);
      }
      const text = await textOf(response);
      if (!response.ok && !telling.includes(response.status)) throw failure("error.service-refused");
      const answer = this.#read(JSON.parse(text ?? ""), response.status);
      if (answer === undefined) throw failure(response.ok ? "error.service-nonsense" : "error.service-refused");
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw failure(error instanceof SyntaxError ? "error.service-nonsense" : "error.service-silent");
    }
  }
}
