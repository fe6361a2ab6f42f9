// The assistant in the built product: the command, and a server whose client goes away.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { root } from "../../scripts/project.js";
import { add } from "../../test/agent.ts";
import { tempFolder } from "../../test/databases.ts";
import { mockModel } from "../../test/mock-model.ts";
import { Client, command, startServer } from "../../test/running.ts";

const SLUG = "kyoto-to-kamiyama";
const filing = (title) => ({ tool: "file_proposal", input: { title, changes: [add("stop", { title })] } });

function sampleData() {
  const data = tempFolder();
  command("import", join(root, "examples", `${SLUG}.wendbook`), "--yes", "--data", data);
  return data;
}

test("ask leaves a proposal waiting, revises it, applies it and explains a failure", async () => {
  const data = sampleData();
  const done = { text: "Here it is.\n\u001b[2JEnjoy." };
  const { environment } = await mockModel([filing("Garden"), done, filing("Park"), done, { status: 401 }]);
  const env = { ...process.env, ...environment, WENDBOOK_OFFLINE: "1", WENDBOOK_DATABASE: "", LC_ALL: "C" };
  const ask = (...args) =>
    new Promise((resolve) => {
      const all = [join(root, "bin", "wendbook.js"), "ask", SLUG, ...args, "--data", data];
      execFile(process.execPath, all, { env }, (error, out, err) => resolve({ code: error?.code ?? 0, out, err }));
    });

  const first = await ask("Add a garden");
  expect(first.out).toMatch(/^Here it is\.\n\ufffd\[2JEnjoy\.\n.*\[x\] .*Garden.*waits in the app's inbox/s);
  const [, id] = /--revise (\w+)/.exec(first.out);
  expect(JSON.parse((await ask("A park instead", "--revise", id, "--yes", "--json")).out)).toMatchObject({
    ...{ applied: true, revision: 2, reply: done.text },
    changes: [{ summary: expect.stringContaining("Park") }],
  });
  expect(await ask("More")).toMatchObject({ code: 1, out: "", err: expect.stringContaining("refused the key") });
}, 60_000);

test("inbox lists what ask left waiting, and applies it only when told to", async () => {
  const data = sampleData();
  const { environment } = await mockModel([filing("Garden"), { text: "Done." }]);
  const env = { ...process.env, ...environment, WENDBOOK_OFFLINE: "1", WENDBOOK_DATABASE: "", LC_ALL: "C" };
  const run = async (...args) =>
    (await promisify(execFile)(process.execPath, [join(root, "bin", "wendbook.js"), ...args, "--data", data], { env }))
      .stdout;
  const { proposal } = JSON.parse(await run("ask", SLUG, "Add a garden", "--json"));
  expect(await run("inbox")).toContain(`${proposal}  Garden  ${SLUG}`);
  await expect(run("inbox", "--yes")).rejects.toThrow("Say which proposal");
  expect(await run("inbox", proposal)).toMatch(/\[x\] .*Garden.*Nothing has changed/s);
  expect(JSON.parse(await run("inbox", proposal, "--yes", "--json"))).toMatchObject({ applied: true, revision: 2 });
  expect(await run("inbox")).toBe("No proposal is waiting.\n");
}, 60_000);

test("a client that disconnects ends the model's call", async () => {
  const model = await mockModel([{ text: "Thinking", breaks: "hang" }]);
  const server = await startServer(["--data", sampleData()], model.environment);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  const response = await new Client(server.url).open("POST", "/api/assistant/ask", { trip: SLUG, text: "Slower" });
  await vi.waitUntil(() => model.requests.length === 1, 30_000);
  response.destroy();
  await model.requests[0].closed;
  expect(await server.stop("SIGTERM")).toBe(0);
}, 60_000);
