// The server's log, in JSON lines. It never includes URLs, headers or bodies, which may hold secrets.
import type { Hono } from "hono";
import { message, Refusal } from "../trip/message.ts";

const LEVELS = ["info", "warn", "error"] as const;
type Level = (typeof LEVELS)[number];

export interface Logger {
  write(level: Level, event: string, fields?: Record<string, unknown>): void;
  /** Logs a thrown value. */
  failure(error: unknown): void;
}

/** `least` is the value of `WENDBOOK_LOG`. */
export function createLog(least: string | undefined, output: (line: string) => void): Logger {
  const threshold = LEVELS.indexOf((least?.trim().toLowerCase() || "warn") as Level);
  if (threshold < 0) throw new Refusal(message("error.log-level", { levels: LEVELS.join(", ") }));
  const write: Logger["write"] = (level, event, fields) => {
    if (LEVELS.indexOf(level) < threshold) return;
    output(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
  };
  const failure = (error: unknown): void => {
    if (error instanceof AggregateError) for (const one of error.errors) failure(one);
    else if (error instanceof Refusal) write("warn", "unavailable", { code: error.message, cause: causeOf(error) });
    else if (error instanceof Error) write("error", "failure", { message: error.message, stack: error.stack });
    else write("error", "failure", { message: String(error) });
  };
  return { write, failure };
}

/** The database driver's message, if a refusal wraps one. */
export function causeOf({ cause }: Error): string | undefined {
  return cause instanceof Error ? cause.message || (cause as { code?: string }).code : undefined;
}

function routeOf(app: Hono, { method, url }: Request): string {
  const [matches] = app.router.match(method === "HEAD" ? "GET" : method, new URL(url).pathname);
  return matches.map(([[, { path }]]) => path).find((path) => path !== "/*") ?? "/*";
}

/** Wraps the app's `fetch` to log each request. A stream is logged when it starts. */
export function withRequestLog(app: Hono, log: Logger): (request: Request, bindings?: object) => Promise<Response> {
  return async (request, bindings) => {
    const start = performance.now();
    const response = await app.fetch(request, bindings);
    const { status } = response;
    const route = routeOf(app, request);
    const ms = Math.round(performance.now() - start);
    if (route !== "/healthz") {
      log.write(status >= 500 ? "warn" : "info", "request", { method: request.method, route, status, ms });
    }
    return response;
  };
}
