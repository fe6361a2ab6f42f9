// The built product as a process, and clients that reach it over HTTP. The tests and the benchmarks share these.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { root } from "../scripts/project.js";
import { DATA_VERSION } from "../src/trip/engine/revision.ts";

const BIN = join(root, "bin", "wendbook.js");
const ENV = { WENDBOOK_OFFLINE: "1", WENDBOOK_DATABASE: "", WENDBOOK_PUBLIC_URL: "", WENDBOOK_LOG: "", LC_ALL: "C" };

/** Turns sign-in on. It is only a name: every request goes to loopback. */
export const PUBLIC_URL = "https://trips.example";
export const OWNER = { email: "owner@example.com", password: "a long walk by the river" };

export interface Running {
  url: string;
  setupUrl?: string;
  child: ChildProcess;
  /** The lines of its log so far. */
  log: string[];
  /** Gives its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** `through` is a command that ends by running its arguments. */
export async function startServer(flags: string[], env = {}, through: string[] = []): Promise<Running> {
  const [program = "", ...args] = [...through, process.execPath, BIN, "serve", "--json", "--port", "0", ...flags];
  const child = spawn(program, args, { env: { ...process.env, ...ENV, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const [log, exited] = [[] as string[], once(child, "close")];
  createInterface(child.stderr).on("line", (line) => log.push(line));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => ["{}"])]);
  const { url, setupUrl } = JSON.parse(line);
  if (!url) throw new Error(`The server did not start: ${line} ${log.join("\n")}`);
  const stop: Running["stop"] = async (signal) => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, setupUrl, child, log, stop };
}

/** What a command prints with `--json`, which may be a refusal. */
export function command(...args: string[]) {
  const options = { env: { ...process.env, ...ENV }, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(spawnSync(process.execPath, [BIN, ...args, "--json"], options).stdout);
}

const agent = new Agent({ keepAlive: true, timeout: 4_000 });

/** Keeps its cookie, as a browser does. It is not built on `fetch`, which would take a benchmark's time. */
export class Client {
  readonly url: string;
  readonly headers: Record<string, string>;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = { ...headers };
  }

  async open(method: string, path: string, body?: unknown): Promise<IncomingMessage> {
    const headers = { "content-type": "application/json", ...this.headers };
    const sent = request(new URL(path, this.url), { method, headers, agent });
    sent.on("error", () => undefined).end(body instanceof Uint8Array ? body : JSON.stringify(body));
    const [response]: IncomingMessage[] = await once(sent, "response").catch(async (error) => {
      // The server may close an idle connection just as it is used again. A browser then tries a new one too.
      if (sent.reusedSocket && error.code === "ECONNRESET") return [await this.open(method, path, body)];
      throw error;
    });
    const cookies = response.headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]);
    if (cookies) this.headers.cookie = cookies.join("; ");
    return response;
  }

  async send(method: string, path: string, body?: unknown) {
    const response = await this.open(method, path, body);
    const { statusCode: status = 0, headers } = response;
    const bytes = await buffer(response);
    const isJson = headers["content-type"]?.includes("json") && !headers["content-encoding"];
    return { status, headers, bytes, body: isJson ? JSON.parse(String(bytes)) : undefined };
  }

  /** The JSON of a reply that must be a success. */
  async ok(method: string, path: string, body?: unknown) {
    const reply = await this.send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.bytes}`);
    return reply.body;
  }

  /** Makes an account with a link. */
  async join(link = "", email = OWNER.email): Promise<this> {
    const account = { ...OWNER, email, name: email.split("@")[0] };
    await this.ok("POST", "/api/invitation/accept", { secret: link.split("#")[1], account });
    return this;
  }

  /** Starts a trip with the one day `day-1`, and gives its address. */
  async newTrip(title: string, startDate = "2027-04-06", zone = "Asia/Tokyo"): Promise<string> {
    return `/api/trips/${(await this.ok("POST", "/api/trips", { title, zone, startDate })).slug}`;
  }

  /** Reviews a document, and accepts all of it. */
  async import(text: string) {
    const accept = acceptAll(await this.ok("POST", "/api/reviews", { text }));
    return this.ok("POST", "/api/imports", { text, accept, requestId: crypto.randomUUID() });
  }

  /** Calls an MCP tool with an agent's token. */
  async callTool(name: string, input: object): Promise<string> {
    this.headers.accept = "application/json, text/event-stream";
    const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } };
    return String((await this.send("POST", "/mcp", call)).bytes);
  }
}

export const acceptAll = ({ changes }: { changes: { id: string; seen: string }[] }) =>
  changes.map(({ id, seen }) => ({ id, seen }));

export const editOf = (...operations: object[]) => ({
  requestId: crypto.randomUUID(),
  version: DATA_VERSION,
  operations,
});

export const addIdea = (id: string, fields = {}) =>
  ({ op: "add", table: "stops", record: { id, rank: 0, title: id, kind: "flex", duration: 5, ...fields } }) as const;
