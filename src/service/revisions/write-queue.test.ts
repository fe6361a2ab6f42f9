import { expect, onTestFinished, test, vi } from "vitest";
import { WriteQueue } from "./write-queue.ts";

test("a long queue goes one at a time, past a writer that fails and one that is stuck, and holds up no other trip", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [queue, zero, starts] = [new WriteQueue(), Date.now(), [] as number[]];
  const write = (key: string, ms: number, fails = false) =>
    queue.run(key, async () => {
      starts.push(Date.now() - zero);
      await new Promise((resolve) => setTimeout(resolve, ms));
      if (fails) throw new Error("refused");
    });
  const all = Promise.allSettled([
    ...[1500, 1500, 60_000, 1500, 1500].map((ms, i) => write("kyoto", ms, i === 1)),
    write("nara", 1),
  ]);
  await vi.runAllTimersAsync();
  expect(starts).toEqual([0, 0, 1500, 3000, 5000, 6500]);
  expect((await all).filter(({ status }) => status === "rejected")).toHaveLength(1);
});
