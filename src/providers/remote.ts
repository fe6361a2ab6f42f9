// How every provider asks its service: politely, briefly, and not twice for the same thing.
import { version } from "../../package.json" with { type: "json" };
import { message, Refusal } from "../trip/message.ts";

export interface RemoteOptions {
  timeoutMs?: number;
  /** How many answers are kept, and for how long. */
  capacity?: number;
  keptMs?: number;
  now?: () => number;
}

const USER_AGENT = `Wendbook/${version} (self-hosted trip planner)`;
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
  readonly #read: (json: unknown) => Answer | undefined;
  readonly #options: Required<RemoteOptions>;
  /** The least recently used first. An answer that is on its way is shared too. */
  readonly #kept = new Map<string, { answer: Promise<Answer>; until: number }>();
  #restsUntil = 0;

  /** `read` gives nothing for a reply that makes no sense. */
  constructor(service: string, read: (json: unknown) => Answer | undefined, options: RemoteOptions = {}) {
    this.#service = service;
    this.#read = read;
    this.#options = { timeoutMs: 5000, capacity: 500, keptMs: 24 * 3600_000, now: Date.now, ...options };
  }

  ask(url: string): Promise<Answer> {
    const { now, keptMs, capacity } = this.#options;
    const known = this.#kept.get(url);
    const entry = known && known.until > now() ? known : { answer: this.#fetch(url), until: now() + keptMs };
    this.#kept.delete(url);
    this.#kept.set(url, entry);
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size <= capacity) break;
      this.#kept.delete(oldest);
    }
    entry.answer.catch(() => this.#kept.get(url) === entry && this.#kept.delete(url));
    return entry.answer;
  }

  async #fetch(url: string): Promise<Answer> {
    const { now, timeoutMs } = this.#options;
    const failure = (code: string): Refusal =>
      new Refusal(message(code, { service: this.#service }), [], "unavailable");
    if (now() < this.#restsUntil) throw failure("error.service-refused");
    try {
      const response = await fetch(url, {
        headers: { "user-agent": USER_AGENT, accept: "application/json" },
        // What a person typed goes to the configured address and nowhere else.
        redirect: "manual",
        signal: AbortSignal.timeout(timeoutMs),
      });
      if (response.status === 429) {
        const seconds = Number(response.headers.get("retry-after")) || REST_SECONDS;
        this.#restsUntil = now() + 1000 * Math.min(seconds, LONGEST_REST_SECONDS);
      }
      const text = await textOf(response);
      if (!response.ok) throw failure("error.service-refused");
      const answer = this.#read(JSON.parse(text ?? ""));
      if (answer === undefined) throw failure("error.service-nonsense");
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw failure(error instanceof SyntaxError ? "error.service-nonsense" : "error.service-silent");
    }
  }
}
