import { useEffect, useState } from "react";
import type { OrderSuggestion } from "../../../schedule/optimise/suggest.ts";
import type { OrderRequest } from "./order-worker.ts";

/** Runs the order search in a worker. Undefined until this request is answered; an outdated search is terminated. */
export function useSuggestion(question: OrderRequest | undefined): OrderSuggestion | "failed" | undefined {
  const [last, setLast] = useState<{ question: OrderRequest; answer: OrderSuggestion | "failed" }>();
  useEffect(() => {
    if (!question) return undefined;
    const worker = new Worker(new URL("./order-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => setLast({ question, answer: data }));
    worker.addEventListener("error", () => setLast({ question, answer: "failed" }));
    worker.postMessage(question);
    return () => worker.terminate();
  }, [question]);
  return last?.question === question ? last?.answer : undefined;
}
