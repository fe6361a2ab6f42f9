// Runs the built product for a browser test. Whatever a test starts here is stopped when it ends.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findBrowser } from "../scripts/browser.js";
import { root } from "../scripts/project.js";
import { SERVICES, type Service, settingOf } from "../src/providers/settings.ts";

const BIN = join(root, "bin", "wendbook.js");
const QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"];

const DISABLED_FEATURES = [
  // Chrome would start renderers for its address bar, and a spare one, for every new context.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's own, so it repeats the entries that keep Chrome offline and predictable.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const WITHOUT_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    return type.startsWith("webgl") ? null : getContext.call(this, type, ...rest);
  };
}`;

/** A name for loopback that the browser treats as any plain HTTP address, without a secure context. */
export const HOME_NETWORK = "wendbook.test";

/** Stands in for the computer's address on its home network, so that no test listens beyond loopback. */
export const HOME_ADDRESS = "127.0.0.2";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, touch: true };

export interface PageOptions {
  viewport?: { width: number; height: number };
  touch?: boolean;
  locale?: string;
  /** The browser's time zone. By default it is far from every trip's. */
  zone?: string;
  colorScheme?: "light" | "dark";
  /** Drawing in software is slow, so a page has no WebGL, and no map, unless it asks. */
  webgl?: boolean;
  javaScript?: boolean;
  /** Installing it fetches the whole app, so a page has no service worker unless it asks. */
  serviceWorker?: boolean;
  /** A proxy of the test's own, to reach the server through. */
  origin?: string;
  /** The origin of another server of the test's own that the page may visit. */
  alsoReaches?: string;
}

/** The loopback servers, started by the test, that stand in for outside services. Any other service is off. */
export type Mocks = { [S in Service | "push"]?: string };

/** This machine's own settings are left out, so that none of them can name another server. */
function environmentFor(mocks: Mocks): Record<string, string | undefined> {
  const addresses = Object.values(mocks).filter(Boolean);
  for (const address of addresses) expect(new URL(address).hostname).toBe("127.0.0.1");
  return Object.fromEntries([
    ...Object.entries(process.env).filter(([name]) => !name.startsWith("WENDBOOK_")),
    ["WENDBOOK_OFFLINE", addresses.length > 0 ? "" : "1"],
    ["WENDBOOK_HOME_NETWORK", HOME_ADDRESS],
    ["WENDBOOK_PUSH", mocks.push ? "private" : "off"],
    ...SERVICES.map((service) => [settingOf(service, "URL"), mocks[service] || "off"]),
    ...SERVICES.map((service) => [settingOf(service, "RATE"), "1000"]),
  ]);
}

export interface App {
  url: string;
  /** The first owner's link, when it has been started with sign-in. */
  setupUrl?: string;
  /** The folder of its trips. */
  data: string;
  /** Opens a page in a browser profile of its own. An error in it, or a request to elsewhere, fails the test. */
  open(path?: string, options?: PageOptions): Promise<Page>;
  /** Calls the API, and returns the JSON of a reply that must be a success. */
  api<T = unknown>(method: string, path: string, body?: unknown): Promise<T>;
  /** Runs a command on the same data with `--json`, and returns what it printed. It must succeed. */
  cli<T = unknown>(...args: string[]): T;
  /** Kills the server without warning. */
  stop(): Promise<void>;
  /** Starts it again on the same port and data. */
  start(...flags: string[]): Promise<void>;
  restart(...flags: string[]): Promise<void>;
}

/** Shared by all the test files of a worker. Playwright closes it when the worker ends. */
let browser: Promise<Browser> | undefined;

async function launch(): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found. Install one, or set CHROME_PATH.");
  const args = [
    ...QUIET,
    // Without a graphics card, painting through an emulated one is much slower. WebGL still works.
    "--disable-gpu",
    // A page lives for seconds, too short for the optimising compilers to repay the time that they take.
    "--js-flags=--no-turbofan --no-maglev",
    "--enable-features=NetworkServiceInProcess2",
    `--disable-features=${DISABLED_FEATURES.join(",")}`,
    // No address but loopback resolves, so a stray request cannot leave this computer.
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ${HOME_ADDRESS}`,
  ];
  return chromium.launch({ executablePath, args });
}

async function openPage(origin: string, path: string, options: PageOptions = {}, tiles?: string): Promise<Page> {
  const { viewport = DESKTOP.viewport, touch = false, locale = "en-GB", zone = "America/Anchorage" } = options;
  browser ??= launch();
  const context = await (await browser).newContext({
    baseURL: origin,
    viewport,
    hasTouch: touch,
    javaScriptEnabled: options.javaScript ?? true,
    isMobile: touch,
    locale,
    timezoneId: zone,
    serviceWorkers: options.serviceWorker ? "allow" : "block",
    colorScheme: options.colorScheme ?? "light",
    // Playwright waits for an element to stop moving before it acts on it.
    reducedMotion: "reduce",
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults, "faults in the page").toEqual([]);
  });
  context.setDefaultTimeout(15_000);
  context.on("weberror", (event) => faults.push(event.error().stack ?? String(event.error())));
  await context.exposeFunction("reportViolation", (violation: string) => faults.push(violation));
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportViolation("The policy's " + event.violatedDirective + " blocked " + event.blockedURI))`);
  if (!options.webgl) await context.addInitScript(WITHOUT_WEBGL);
  // Requests are watched and not intercepted, which would slow every one of them and turn the HTTP cache off.
  const allowed = [origin, tiles, options.alsoReaches];
  context.on("request", (request) => {
    if (!allowed.includes(new URL(request.url()).origin)) faults.push(`A request left for ${request.url()}`);
  });
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Starts a server on a free loopback port, with an empty data folder. `flags` go to `serve`. */
export async function startApp(mocks: Mocks = {}, flags: string[] = []): Promise<App> {
  const data = mkdtempSync(join(tmpdir(), "wendbook-"));
  const env = { ...environmentFor(mocks), WENDBOOK_DATA: data };
  let server: ChildProcess | undefined;

  const app: App = {
    url: "",
    data,
    open: (path = "/", options) => openPage(options?.origin ?? app.url, path, options, mocks.tiles),
    async api(method, path, body) {
      // While `cli` blocks this process, it would not notice the server closing an idle connection.
      const headers = { "content-type": "application/json", connection: "close" };
      const response = await fetch(app.url + path, { method, headers, body: JSON.stringify(body) });
      const text = await response.text();
      expect(response.ok, `${method} ${path}: ${text.slice(0, 1000)}`).toBe(true);
      return text && JSON.parse(text);
    },
    cli(...args) {
      const result = spawnSync(process.execPath, [BIN, ...args, "--json"], {
        env,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      });
      expect(result.status, result.stdout + result.stderr).toBe(0);
      return JSON.parse(result.stdout);
    },
    async start(...more) {
      const args = [BIN, "serve", "--json", "--port", app.url ? new URL(app.url).port : "0", ...flags, ...more];
      const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
      server = child;
      const first = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
      const { url, setupUrl } = JSON.parse(first.value ?? "{}");
      if (!url) throw new Error(`The server did not start: ${first.value}`);
      Object.assign(app, { url, setupUrl });
    },
    async stop() {
      if (server?.kill("SIGKILL")) await once(server, "exit");
    },
    async restart(...more) {
      await app.stop();
      await app.start(...more);
    },
  };
  onTestFinished(async () => {
    await app.stop();
    rmSync(data, { recursive: true, force: true });
  });
  await app.start();
  return app;
}
