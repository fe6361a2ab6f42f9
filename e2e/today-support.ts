import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, PLANNER } from "./planner-trip.ts";

export const TODAY = `${PLANNER}&view=today`;

export async function chooseFile(page: Page, name: string, buffer: Buffer, control = "Add a ticket"): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, control).click()]);
  await chooser.setFiles({ name, mimeType: "image/png", buffer });
}

/** Opens a picture ticket, sees that it has been drawn, and closes it. */
export async function shownTicket(page: Page, name: string): Promise<void> {
  await button(page, `Open the ticket ${name}`).last().click();
  const picture = page.getByRole("img", { name });
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await picture.waitFor({ state: "detached" });
}
