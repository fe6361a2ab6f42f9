// The picture that chats and social sites show for a link to a journey: its cover beside its route.
import wasm from "virtual:resvg-wasm";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { html, raw } from "hono/html";
import { mediaTypeOf } from "../formats/media/media.ts";
import { joinWithDots } from "../messages/formatting.ts";
import type { PublicPhoto } from "../publish/page-photos.ts";
import type { Journey } from "../publish/public-view.ts";
import { assetOf } from "./assets/assets.ts";
import type { Html } from "./parts.ts";
import { drawRoute } from "./route-map/draw-route.ts";
import { loadWorld } from "./route-map/world.ts";

/** It is drawn at this size and then enlarged, so that names can be read in a small preview. */
const WIDTH = 600;
const HEIGHT = 315;
const ZOOM = 2;
const PHOTO_WIDTH = 250;
const FONTS = ["inter.woff2", "inter-ext.woff2", "inter-vi.woff2"];

/** The bundled fonts have only Latin letters. */
const canWrite = (text: string): boolean => /^[\p{sc=Latin}\p{M}\u0020-\u00ff\u2010-\u2027]*$/u.test(text);

/** Undefined if the renderer cannot decode it, or cannot write its credit. */
function coverImage({ credit }: PublicPhoto, bytes: Uint8Array): Html | undefined {
  const type = mediaTypeOf(bytes);
  const words = credit && joinWithDots(credit.author?.slice(0, 36), credit.license).replace(/\p{Cc}/gu, " ");
  if ((type !== "image/jpeg" && type !== "image/png") || !canWrite(words ?? "")) return undefined;
  const data = `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;
  return html`<image href="${raw(data)}" width="${PHOTO_WIDTH}" height="${HEIGHT}" preserveAspectRatio="xMidYMid slice"/>${words && html`<rect y="${HEIGHT - 15}" width="${PHOTO_WIDTH}" height="15" opacity=".5"/><text x="6" y="${HEIGHT - 5}" font-size="7.5" fill="#fff">${words}</text>`}`;
}

let ready: Promise<void> | undefined;

/** A PNG of 1200 by 630 pixels. */
export async function previewImage(journey: Journey, coverBytes?: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  ready ??= initWasm(Buffer.from(wasm, "base64"));
  const [world, fonts] = await Promise.all([loadWorld(), Promise.all(FONTS.map(assetOf)), ready]);
  const photo = journey.cover && coverBytes && coverImage(journey.cover, coverBytes);
  const left = photo ? PHOTO_WIDTH : 0;
  const map = drawRoute(world, journey.route, { width: WIDTH - left, height: HEIGHT, theme: "light", canWrite });
  const svg = html`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><svg x="${left}" width="${WIDTH - left}" height="${HEIGHT}">${raw(map)}</svg>${photo}</svg>`;
  const renderer = new Resvg(String(svg), {
    fitTo: { mode: "zoom", value: ZOOM },
    font: { fontBuffers: fonts.filter((font) => font instanceof Uint8Array) },
  });
  const image = renderer.render();
  const png = new Uint8Array(image.asPng());
  image.free();
  renderer.free();
  return png;
}
