// Dragging and swiping as a hand does it: a press, a path and a release.
import type { Locator, Page } from "playwright-core";

interface Point {
  x: number;
  y: number;
}

/** How far across and down an element to aim, each from 0 to 1. */
type Aim = Partial<Point>;

const STEPS = 6;
/** How long a finger has rested by the time that it is lifted. */
const REST_SECONDS = 0.2;

export async function pointOf(element: Locator, { x = 0.5, y = 0.5 }: Aim = {}): Promise<Point> {
  await element.waitFor();
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not shown.`);
  return { x: box.x + box.width * x, y: box.y + box.height * y };
}

/** For a moment after a drop, the page swallows clicks, so that letting go does not press what lies beneath. */
async function clicksAreHeard(page: Page) {
  await page.waitForFunction(() => {
    let heard = false;
    document.head.onclick = () => {
      heard = true;
    };
    document.head.click();
    return heard;
  });
}

/** The code for dragging arrives just after the planner's first screen. */
export const draggingIsReady = (page: Page) => page.locator("#drag-hint").waitFor({ state: "attached" });

export async function mouseDrag(source: Locator, target: Locator, aim?: Aim) {
  await draggingIsReady(source.page());
  const { mouse } = source.page();
  await source.hover();
  const to = await pointOf(target, aim);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: STEPS });
  await mouse.up();
  await clicksAreHeard(source.page());
}

/** Puts a finger on the screen. It stays there until it is lifted. */
export async function touch(page: Page, start: Point) {
  const session = await page.context().newCDPSession(page);
  // A finger that leaves while moving is a fling, and the browser spends the next tap on stopping it. It judges that by
  // the events' own times, so all but the last are dated a little earlier.
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) => {
    const timestamp = Date.now() / 1000 - (type === "touchEnd" ? 0 : REST_SECONDS);
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  let at = start;
  await send("touchStart", at);
  return {
    async slide(to: Point) {
      for (let left = STEPS; left > 0; left--) {
        at = { x: at.x + (to.x - at.x) / left, y: at.y + (to.y - at.y) / left };
        await send("touchMove", at);
      }
    },
    async lift() {
      await send("touchEnd");
      await clicksAreHeard(page);
    },
  };
}

/** Holds a finger still on something until it has been picked up. */
export async function longPress(source: Locator) {
  const page = source.page();
  await draggingIsReady(page);
  const finger = await touch(page, await pointOf(source, { x: 0.3 }));
  await source.and(page.locator("[data-lifted]")).waitFor();
  return finger;
}

export async function touchDrag(source: Locator, target: Locator, aim?: Aim) {
  await draggingIsReady(source.page());
  const finger = await touch(source.page(), await pointOf(source, { y: 0.25 }));
  await finger.slide(await pointOf(target, aim));
  await finger.lift();
}
