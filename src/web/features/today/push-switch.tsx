import { Bell, BellOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { describeError } from "../../data/api/errors.ts";
import { useTask } from "../../data/api/use-task.ts";
import { type PushState, pushState, turnPushOff, turnPushOn } from "../../data/push.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/status/notice.tsx";

/** Says how reminders reach this device, and turns notifications on or off. */
export function PushSwitch(): ReactNode {
  const words = useWords();
  const [state, setState] = useState<PushState>();
  const { busy, error, run } = useTask();
  useEffect(() => {
    const look = (): Promise<void> => pushState().then(setState);
    look();
    // On a first visit the service worker is not ready yet, so check again when it is.
    navigator.serviceWorker?.ready.then(look);
  }, []);
  if (!state) return undefined;
  const change = { on: turnPushOff, off: turnPushOn, blocked: undefined, unavailable: undefined }[state];
  const action = change && (
    <Button busy={busy} onClick={() => run(async () => setState(await change()))}>
      {words.t(state === "on" ? "reminders.turn-off" : "reminders.turn-on")}
    </Button>
  );
  return (
    <Notice tone={error ? "bad" : "neutral"} icon={state === "on" ? Bell : BellOff} action={action}>
      <p aria-live="polite">
        {error ? describeError(words, error) : words.t(`reminders.push.${isSecureContext ? state : "plain"}`)}
      </p>
    </Notice>
  );
}
