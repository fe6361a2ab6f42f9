// The static files that pages link to. They are bundled, so that serving them needs no file system.
import { own } from "../../trip/json.ts";
import base from "./base.css?raw";
import fonts from "./fonts.css?raw";
import icon from "./icon.svg?raw";
import index from "./index.css?raw";
import journey from "./journey.css?raw";
import script from "./journey.js?raw";
import pictures from "./pictures.css?raw";
import print from "./print.css?raw";
import reading from "./reading.css?raw";

type Content = string | Uint8Array<ArrayBuffer>;

const font = (load: () => Promise<{ default: string }>) => async (): Promise<Content> => {
  const address = (await load()).default;
  const text = atob(address.slice(address.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
};

async function licences(): Promise<string> {
  const texts = await Promise.all([
    import("@fontsource-variable/newsreader/LICENSE?raw"),
    import("@fontsource-variable/inter/LICENSE?raw"),
  ]);
  return texts.map((text) => text.default).join("\n\n");
}

const ASSETS: Record<string, () => Content | Promise<Content>> = {
  "pages.css": () => [fonts, base, reading, journey, pictures, index, print].join("\n"),
  "journey.js": () => script,
  "icon.svg": () => icon,
  "newsreader.woff2": font(
    () => import("@fontsource-variable/newsreader/files/newsreader-latin-opsz-normal.woff2?inline"),
  ),
  "newsreader-ext.woff2": font(
    () => import("@fontsource-variable/newsreader/files/newsreader-latin-ext-opsz-normal.woff2?inline"),
  ),
  "newsreader-vi.woff2": font(
    () => import("@fontsource-variable/newsreader/files/newsreader-vietnamese-opsz-normal.woff2?inline"),
  ),
  "inter.woff2": font(() => import("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline")),
  "inter-ext.woff2": font(() => import("@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline")),
  "inter-vi.woff2": font(() => import("@fontsource-variable/inter/files/inter-vietnamese-wght-normal.woff2?inline")),
  "font-licences.txt": licences,
};

export const ASSET_NAMES = Object.keys(ASSETS);

export async function assetOf(name: string): Promise<Content | undefined> {
  return own(ASSETS, name)?.();
}
