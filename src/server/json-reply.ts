import { acceptedValues } from "./headers.ts";

/** Below this many bytes, compressing saves less than it costs. */
const WORTH_COMPRESSING = 4096;

/** A JSON body that is serialised once, and compressed at most once, however often it is sent. */
export class JsonReply {
  readonly #bytes: Uint8Array<ArrayBuffer>;
  #gzipped?: Promise<ArrayBuffer>;

  constructor(value: unknown) {
    this.#bytes = new TextEncoder().encode(JSON.stringify(value));
  }

  async to(request: Request, status = 200): Promise<Response> {
    const headers = { "content-type": "application/json", vary: "accept-encoding" };
    if (this.#bytes.length < WORTH_COMPRESSING || !acceptedValues(request, "accept-encoding").includes("gzip")) {
      return new Response(this.#bytes, { status, headers });
    }
    this.#gzipped ??= new Response(
      new Blob([this.#bytes]).stream().pipeThrough(new CompressionStream("gzip")),
    ).arrayBuffer();
    const body = new Uint8Array(await this.#gzipped);
    return new Response(body, { status, headers: { ...headers, "content-encoding": "gzip" } });
  }
}
