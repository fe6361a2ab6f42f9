import { expect, test } from "vitest";
import { MODEL_KEY, mockModelServer } from "../test/mock-model-setup.ts";
import { button, choose, field, openPlanner } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

test("the owner sets up the assistant, past a wrong key and a model without tools", async () => {
  const [{ app, page }, server] = [await openPlanner(), await mockModelServer()];
  const open = async () => {
    await choose(page, "Assistant settings");
  };
  const tryModel = async (name: string) => {
    await field(page, "Model").click();
    await page.getByRole("option", { name }).click();
    await button(page, "Test and save").click();
  };
  await open();
  await field(page, "Provider").selectOption("other");
  await field(page, "Address").fill(`${server.url}/v1`);
  await field(page, "API key").fill("sk-wrong");
  await field(page, "Model").click();
  await page.getByText("The provider refused the key").waitFor();
  await field(page, "API key").fill(MODEL_KEY);
  await tryModel("talker");
  await page.getByText("This model does not call tools").waitFor();
  expect(await app.api("GET", "/api/assistant/settings")).toMatchObject({ configured: false });
  await expectAccessible(page);
  await tryModel("planner");
  await page.getByText("The assistant is ready, with planner.").waitFor();

  await open();
  await button(page, "Test").click();
  await page.getByText("planner answered, and can call tools.").waitFor();
  expect(await field(page, "API key").inputValue()).toBe("");

  await button(page, "Turn off").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Turn off" }).click();
  await field(page, "Provider").waitFor({ state: "detached" });
  expect(await app.api("GET", "/api/assistant/settings")).toMatchObject({ configured: false });
});
