// Stopwatches that run inside a page. Each stops when a frame that shows the result has been drawn.
import type { Page } from "playwright-core";

export interface Opening {
  /** Milliseconds since the navigation began. */
  usable: number;
  /** The scripts that had arrived when the page got its content. */
  scripts: string[];
}

interface Stopwatches {
  opening: Promise<Opening>;
  response: Promise<number>;
}

/** Goes to the address, and times it until something matches the selector. */
export async function timeOpening(page: Page, url: string, selector: string): Promise<Opening> {
  await page.addInitScript((wanted) => {
    (window as unknown as Stopwatches).opening = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        const filled = performance.now();
        const stop = (): void => {
          const usable = performance.now();
          const fetched = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
          const scripts = fetched.filter(({ name, responseEnd }) => name.endsWith(".js") && responseEnd <= filled);
          resolve({ usable, scripts: scripts.map(({ name }) => name) });
        };
        // A task that is posted during a frame runs once that frame is drawn.
        requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  }, selector);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => (window as unknown as Stopwatches).opening);
}

/** Releases the mouse, and times it until the first match of the selector comes, goes or has other text. */
export async function timeRelease(page: Page, selector: string): Promise<number> {
  await page.evaluate(async (watched) => {
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    const text = (): string | undefined => document.querySelector(watched)?.textContent;
    const before = text();
    (window as unknown as Stopwatches).response = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Nothing happened to ${watched}`)), 10_000);
      const start = ({ timeStamp }: Event): void => {
        const check = (): void => {
          if (text() === before) requestAnimationFrame(check);
          else scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: "user-blocking" });
        };
        requestAnimationFrame(check);
      };
      addEventListener("mouseup", start, { capture: true, once: true });
    });
  }, selector);
  await page.mouse.up();
  return page.evaluate(() => (window as unknown as Stopwatches).response);
}
