// Plans or orders days in a worker thread, so that the server keeps answering. This is also the thread's entry point.
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import type { OrderJob, OrderProposal } from "../../review/better-order.ts";
import type { DaysProposal, PlanJob } from "../../review/days-plan.ts";
import { type Message, message, Refusal } from "../../trip/message.ts";

type Job = PlanJob | OrderJob;
type Answer = { proposal: OrderProposal } | { refusal: Message };

/** Further plans are refused until one of these has finished. */
const MOST_THREADS = 4;
let running = 0;

/** Aborting ends the thread. */
export function planInThread(job: PlanJob, signal?: AbortSignal): Promise<DaysProposal>;
export function planInThread(job: OrderJob, signal?: AbortSignal): Promise<OrderProposal>;
export function planInThread(job: Job, signal?: AbortSignal): Promise<OrderProposal> {
  const busy = new Refusal(message("error.plan-busy"), [], "too-many");
  if (running >= MOST_THREADS || signal?.aborted) return Promise.reject(busy);
  const worker = new Worker(new URL(import.meta.url), { workerData: { job } });
  running += 1;
  worker.unref();
  signal?.addEventListener("abort", () => worker.terminate());
  return new Promise((resolve, reject) => {
    worker.once("message", (answer: Answer) =>
      "proposal" in answer ? resolve(answer.proposal) : reject(new Refusal(answer.refusal)),
    );
    worker.once("error", reject);
    worker.once("exit", () => {
      running -= 1;
      reject(busy);
    });
  });
}

async function answer(job: Job): Promise<Answer> {
  try {
    if ("dayId" in job) return { proposal: (await import("../../review/better-order.ts")).runOrderJob(job) };
    const { runPlanJob } = await import("../../review/days-plan.ts");
    return { proposal: runPlanJob(job, () => crypto.randomUUID().toUpperCase()) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}

if (!isMainThread && workerData?.job) void answer(workerData.job).then((reply) => parentPort?.postMessage(reply));
