import { useEffect, useState } from "react";
import type { Suggestion } from "../../../schedule/optimise/suggest.ts";
import type { Question } from "./order-worker.ts";

/** The answer to just this question, once it has come. A search that is no longer wanted is stopped. */
export function useSuggestion(question: Question | undefined): Suggestion | "failed" | undefined {
  const [last, setLast] = useState<{ question: Question; answer: Suggestion | "failed" }>();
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
