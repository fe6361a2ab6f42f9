import { Sparkles, Square } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { ReviewRequest } from "../../../../api/wire.ts";
import type { Message } from "../../../../trip/message.ts";
import { assistant } from "../../../data/api/assistant.ts";
import { useTask } from "../../../data/api/use-task.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Progress } from "../../assistant/progress.tsx";
import { Button } from "../../button.tsx";
import { ErrorNotice } from "../../status/problem-list.tsx";

interface Props {
  request: ReviewRequest;
  onAnswer(answer: string): void;
}

/** Sends the assistant what "Copy a request" would copy. Leaving the screen stops it. */
export function ReadWithAssistant({ request, onAnswer }: Props): ReactNode {
  const { t } = useWords();
  const { busy, error, run } = useTask();
  const [steps, setSteps] = useState<Message[]>([]);
  const reading = useRef<AbortController>(undefined);
  // The answer joins the review as it is when the answer comes, with any corrections made meanwhile.
  const latestOnAnswer = useRef(onAnswer);
  useEffect(() => {
    latestOnAnswer.current = onAnswer;
  });
  useEffect(() => () => reading.current?.abort(), []);
  const read = async (): Promise<void> => {
    reading.current = new AbortController();
    const { signal } = reading.current;
    setSteps([]);
    try {
      const { answer } = await assistant.read(request, { signal, onProgress: (step) => setSteps([step]) });
      latestOnAnswer.current(answer);
    } catch (failure) {
      if (!signal.aborted) throw failure;
    }
  };
  return (
    <>
      <Button
        variant={busy ? "secondary" : "primary"}
        icon={busy ? Square : Sparkles}
        onClick={() => (busy ? reading.current?.abort() : run(read))}
      >
        {t(busy ? "ask.stop" : "ask.read")}
      </Button>
      {busy && <Progress steps={steps} />}
      <ErrorNotice error={error} />
    </>
  );
}
